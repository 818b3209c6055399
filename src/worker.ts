// A browser's worker. It is one translator or one training for a page, or else one more thread for such a worker.
import { Answerer } from "./browser/answerer.ts";
import type { ToWorker } from "./browser/messages.ts";
import { webRuntime } from "./browser/runtime.ts";
import { serveLane } from "./engine/lanes.ts";
import type { Runtime } from "./engine/runtime.ts";
import type { Pair } from "./formats/corpus.ts";
import type { Stream, TrainOptions } from "./train/options.ts";
import type { ModelSource } from "./translate/locate.ts";
import { LocalSession, type Session, type SessionOptions } from "./translate/session.ts";

let runtime: Runtime;
let session: Session;

const answerer = new Answerer({
  async open(source: ModelSource, options: SessionOptions) {
    session = await LocalSession.open(runtime, source, options);
    return session.languages;
  },
  translate: (...args: Parameters<Session["translate"]>) => session.translate(...args),
  alternatives: (...args: Parameters<Session["alternatives"]>) => session.alternatives(...args),
  async train({ pairs, ...options }: TrainOptions & { pairs: Stream<Pair> }) {
    return (await import("./train/train.ts")).train(runtime, pairs, options);
  },
});

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  switch (data.type) {
    case "lane":
      return postMessage(serveLane(data.lane));
    case "assets":
      runtime = webRuntime(data.assets, () => new Worker(location.href, { type: "module" }));
      return;
    case "call":
      return answerer.answer(data);
    case "abort":
      return answerer.abort(data.id);
    case "items":
      return answerer.deliver(data.id, data.option, data.items);
  }
});

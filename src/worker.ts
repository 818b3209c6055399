// A browser's worker. It is one translator or one training for a page, or else one more thread for such a worker.
import { Answerer } from "./browser/answerer.ts";
import type { ToWorker } from "./browser/messages.ts";
import { webRuntime } from "./browser/runtime.ts";
import { serveLane } from "./engine/lanes.ts";
import type { Runtime } from "./engine/runtime.ts";
import type { Pair } from "./formats/corpus.ts";
import type { Glossary } from "./text/glossary.ts";
import type { Stream, TrainOptions } from "./train/options.ts";
import type { ModelSource } from "./translate/locate.ts";
import type { LineOptions } from "./translate/pipeline.ts";
import { LocalSession, type Session, type SessionOptions } from "./translate/session.ts";

let runtime: Runtime;
let session: Session;
let keptGlossary: Glossary | undefined;

type CallOptions = LineOptions & { usesKeptGlossary?: boolean };

/** The other end of `withGlossaryKept` in browser/translating.ts. A clone is no longer frozen. */
function withGlossary({ usesKeptGlossary, ...options }: CallOptions): LineOptions {
  if (!usesKeptGlossary) return options;
  if (options.glossary) keptGlossary = Object.freeze(options.glossary) as Glossary;
  return { ...options, glossary: keptGlossary };
}

const answerer = new Answerer({
  async open(source: ModelSource, options: SessionOptions) {
    session = await LocalSession.open(runtime, source, options);
    return session.languages;
  },
  translate: (texts: string[], options: CallOptions) => session.translate(texts, withGlossary(options)),
  align: (lines: string[], options: CallOptions) => session.align(lines, withGlossary(options)),
  alternatives: (lines: string[], count: number, options: CallOptions) =>
    session.alternatives(lines, count, withGlossary(options)),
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

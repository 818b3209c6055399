// "#jobs": translating and training, on the calling thread. Browsers get browser/jobs.ts instead.
import { runtime } from "#runtime";
import type { Pair } from "./formats/corpus.ts";
import type { Stream, TrainOptions } from "./train/options.ts";
import type { ModelSource } from "./translate/locate.ts";
import { LocalSession, type Session, type SessionOptions } from "./translate/session.ts";

export function openSession(source: ModelSource, options: SessionOptions): Promise<Session> {
  return LocalSession.open(runtime, source, options);
}

/** Trains a translator and returns the bytes of its .kkh file. The same input always gives the same bytes. */
export async function train(pairs: Stream<Pair>, options: TrainOptions): Promise<Uint8Array<ArrayBuffer>> {
  return (await import("./train/train.ts")).train(runtime, pairs, options);
}

// "#translating", on the calling thread. Browsers get browser/translating.ts instead.
import { runtime } from "#runtime";
import type { ModelSource } from "./translate/locate.ts";
import { LocalSession, type Session, type SessionOptions } from "./translate/session.ts";

/** Whether reading a file that ships with the package would mean a download. */
export const mustDownload: (path: string) => Promise<boolean> = async () => false;

export function openSession(source: ModelSource, options: SessionOptions): Promise<Session> {
  return LocalSession.open(runtime, source, options);
}

// What a page and its worker say to each other. Arguments, options and results may be anything that can be cloned.
// Signals, callbacks and iterators cannot: they stay on the page, and the worker gets a stand-in for each.
import { InputError, UsageError } from "../engine/errors.ts";
import type { LaneRequest } from "../engine/lanes.ts";

export interface Call {
  type: "call";
  id: number;
  method: string;
  args: unknown[];
  /** They are the method's last argument. */
  options: Record<string, unknown>;
  /** The further options that need a stand-in, by name. */
  standIns: Record<string, "signal" | "callback" | "stream">;
}

export type ToWorker =
  | { type: "lane"; lane: LaneRequest }
  | { type: "assets"; assets: Record<string, string> }
  | Call
  | { type: "abort"; id: number }
  /** The next items of a stream; none at its end. */
  | { type: "items"; id: number; option: string; items: unknown[] };

export type ToPage =
  | { type: "result"; id: number; result: unknown }
  | { type: "failure"; id: number; error: unknown; name?: string }
  | { type: "callback"; id: number; option: string; args: unknown[] }
  | { type: "pull"; id: number; option: string };

/** Bytes are moved, where anything else is copied. */
export function transferable(value: unknown): Transferable[] {
  return value instanceof Uint8Array ? [value.buffer] : [];
}

/** Cloning turns an error of a class of ours into a plain one. */
export function restoreError(error: unknown, name?: string): unknown {
  const Class = name === "InputError" ? InputError : name === "UsageError" ? UsageError : undefined;
  return Class ? new Class((error as Error).message) : error;
}

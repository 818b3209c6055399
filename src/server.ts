// "kakehashi/server"
import { runtime } from "#runtime";
import { createHandler as createHandlerOn, type Handler, type HandlerOptions } from "./server/handler.ts";

export type { Handler, HandlerOptions };

/** A fetch handler that speaks LibreTranslate's protocol, in Node, Deno and workerd alike. */
export function createHandler(options?: HandlerOptions): Handler {
  return createHandlerOn(runtime, options);
}

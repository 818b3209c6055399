import { InputError } from "../engine/errors.ts";

/** The extension of a file's name in lower case, whether or not it is gzipped. */
export function extensionOf(name: string): string {
  return /\.(\w+)$/.exec(name.toLowerCase().replace(/\.gz$/, ""))?.[1] ?? "";
}

/** Read as text, these would only be reported as having the wrong encoding. */
export function refuseWorkbook(name: string): void {
  const extension = extensionOf(name);
  if (!/^(?:xlsx?|ods|numbers|zip)$/.test(extension)) return;
  throw new InputError(`${name} is not text; ${extension === "zip" ? "unpack it" : "save it as CSV"} first.`);
}

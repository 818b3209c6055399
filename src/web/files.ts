import type { TextSource } from "../formats/lines.ts";
import { html } from "./dom.ts";

const ENCODINGS = ["UTF-8", "Shift_JIS", "EUC-JP", "EUC-KR", "GB18030", "Big5", "Windows-1251", "Windows-1252"];

export function encodingMenu(): HTMLSelectElement {
  return html("select", {}, ...ENCODINGS.map((name) => new Option(name)));
}

/** A text file, unzipped if it ends in .gz. */
export function openText(file: File, encoding: string): TextSource {
  const isGzipped = /\.gz$/i.test(file.name);
  async function* chunks(): AsyncGenerator<Uint8Array> {
    const reader = (isGzipped ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream()).getReader();
    try {
      // Safari cannot iterate over a stream.
      for (let chunk; (chunk = (await reader.read()).value);) yield chunk;
    } catch {
      const cause = isGzipped ? "is not whole gzip data" : "is a folder";
      throw new Error(`Cannot read ${file.name}: it ${cause}, or has changed since it was chosen; choose again.`);
    }
  }
  return { name: file.name, chunks: chunks(), encoding };
}

import { InputError, UsageError } from "../engine/errors.ts";

export type ByteChunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Where text comes from: its bytes, and what to call it in an error. */
export interface TextSource {
  name: string;
  chunks: ByteChunks;
  /** A label that TextDecoder knows. A byte-order mark overrides it. The default is UTF-8. */
  encoding?: string;
  /** What the user sets that with. The default is --encoding. */
  encodingOption?: string;
}

/** The Encoding standard's byte-order marks, which TextDecoder strips but does not act on. */
const MARKED_ENCODINGS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be", "239,187": "utf-8" };

function createDecoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new UsageError(`There is no encoding "${encoding}"; use a name such as utf-8, shift_jis or windows-1252.`);
  }
}

/** Decodes a source piece by piece. */
export async function* decodeText(source: TextSource): AsyncGenerator<string> {
  const { name, chunks, encoding = "utf-8", encodingOption: option = "--encoding" } = source;
  let decoder: TextDecoder | undefined;
  const decode = (chunk: Uint8Array, stream: boolean): string => {
    decoder ??= createDecoder(MARKED_ENCODINGS[chunk.subarray(0, 2).join()] ?? encoding);
    try {
      return decoder.decode(chunk, { stream });
    } catch {
      throw new InputError(
        `${name} is not ${decoder.encoding} text; name its encoding with ${option}, such as ${option} shift_jis.`,
      );
    }
  };
  for await (const chunk of chunks) yield decode(chunk, true);
  yield decode(new Uint8Array(), false);
}

/** A source's lines, in batches as they arrive. Only LF ends a line; a CR before it is dropped, unless kept. */
export async function* lineBatches(source: TextSource, { keepReturns = false } = {}): AsyncGenerator<string[]> {
  const withoutReturn = (line: string): string => (!keepReturns && line.endsWith("\r") ? line.slice(0, -1) : line);
  let unfinished = "";
  for await (const text of decodeText(source)) {
    const lines = text.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    if (lines.length) yield lines.map(withoutReturn);
  }
  if (unfinished) yield [withoutReturn(unfinished)];
}

export async function readLines(source: TextSource): Promise<string[]> {
  const batches: string[][] = [];
  for await (const batch of lineBatches(source)) batches.push(batch);
  return batches.flat();
}

export async function readText(source: TextSource): Promise<string> {
  let text = "";
  for await (const piece of decodeText(source)) text += piece;
  return text;
}

/** The number of the line that holds `offset`, from 1. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

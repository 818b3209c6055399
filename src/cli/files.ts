import { once } from "node:events";
import { createReadStream, createWriteStream, rmSync } from "node:fs";
import { access, constants, readFile, realpath, rename, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { InputError } from "../engine/errors.ts";
import type { TextSource } from "../formats/lines.ts";

const CHUNK_BYTES = 1 << 18;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder; check the path",
  ENOTDIR: "there is no such folder; check the path",
  EISDIR: "it is a folder; name a file",
  EACCES: "permission is denied; check who may use it",
  EROFS: "its disk is read-only; choose another place",
  ENOSPC: "the disk is full; free some space",
  Z_BUF_ERROR: "its gzip data is cut short; download or compress it again",
  Z_DATA_ERROR: "it is not valid gzip data; download or compress it again",
};

/** Words a system error for the user, and leaves any other error as it is. */
function explain(error: unknown, action: "read" | "write", path: string): unknown {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
  return cause ? new InputError(`Cannot ${action} ${path}: ${cause}.`) : error;
}

/** A text file, unzipped if it ends in .gz. No path, or "-", means standard input. */
export function openText(path: string | undefined, encoding?: string): TextSource {
  if (path === undefined || path === "-") return { name: "Standard input", chunks: process.stdin, encoding };
  async function* chunks(path: string): AsyncGenerator<Uint8Array> {
    const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
    try {
      yield* path.endsWith(".gz") ? file.compose(createGunzip({ chunkSize: CHUNK_BYTES })) : file;
    } catch (error) {
      throw explain(error, "read", path);
    }
  }
  return { name: path, chunks: chunks(path), encoding };
}

export function readBytes(path: string): Promise<Uint8Array> {
  return readFile(path).catch((error) => Promise.reject(explain(error, "read", path)));
}

/** Fails now, rather than after a long job, if `path` could not be written. */
export async function checkWritable(path: string): Promise<void> {
  await access(dirname(path), constants.W_OK).catch((error) => Promise.reject(explain(error, "write", path)));
  if ((await stat(path).catch(() => undefined))?.isDirectory()) throw explain({ code: "EISDIR" }, "write", path);
}

type Chunk = string | Uint8Array;
export type Output = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

/** Writes a file whole or not at all. No path, or "-", means standard output. */
export async function writeOutput(path: string | undefined, output: Output): Promise<void> {
  const chunks = typeof output === "string" || output instanceof Uint8Array ? [output] : output;
  if (path === undefined || path === "-") {
    for await (const chunk of chunks) if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    return;
  }
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or a pipe cannot be replaced by renaming.
    if (existing && !existing.isFile()) await pipeline(chunks, createWriteStream(path));
    else await replaceFile(existing ? await realpath(path) : path, chunks, existing?.mode);
  } catch (error) {
    throw explain(error, "write", path);
  }
}

async function replaceFile(path: string, chunks: Iterable<Chunk> | AsyncIterable<Chunk>, mode?: number): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
  const removeDraft = (): void => rmSync(draft, { force: true });
  const interrupt = (signal: NodeJS.Signals): void => {
    removeDraft();
    process.kill(process.pid, signal);
  };
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    await pipeline(chunks, createWriteStream(draft, { mode, flush: true }));
    await rename(draft, path);
  } finally {
    removeDraft();
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}

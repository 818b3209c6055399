// The .kkh container. docs/model-format.md gives the layout.
import CRC32 from "crc-32";
import { InputError } from "../engine/errors.ts";

/** Like PNG's, this signature shows a transfer that changed line ends or dropped the high bit. */
const MAGIC = [0x89, 0x4b, 0x4b, 0x48, 0x0d, 0x0a, 0x1a, 0x0a];
const FORMAT_VERSION = 1;
const HEADER_BYTES = MAGIC.length + 12;
const ALIGNMENT = 16;

/** The layout that a section's bytes follow. The stage that reads a kind declares it. */
export interface SectionKind {
  kind: string;
  version: number;
}

export interface Section extends SectionKind {
  bytes: Uint8Array;
}

/** What a file holds: a translator, or a single tool such as an aligner. */
export interface Manifest {
  type: string;
}

export interface Container<M extends Manifest = Manifest> {
  manifest: M;
  /** By the role that each plays, such as "source-vocabulary". */
  sections: Record<string, Section>;
}

interface SectionEntry extends SectionKind {
  name: string;
  length: number;
  checksum: number;
}

const align = (offset: number): number => Math.ceil(offset / ALIGNMENT) * ALIGNMENT;
const checksumOf = (bytes: Uint8Array): number => CRC32.buf(bytes) >>> 0;

export function writeContainer<M extends Manifest>({ manifest, sections }: Container<M>): Uint8Array<ArrayBuffer> {
  const entries = Object.entries(sections).map(([name, { kind, version, bytes }]): SectionEntry => ({
    name,
    kind,
    version,
    length: bytes.length,
    checksum: checksumOf(bytes),
  }));
  const json = new TextEncoder().encode(JSON.stringify({ ...manifest, sections: entries }));
  const file = new Uint8Array(entries.reduce((end, { length }) => align(end) + length, HEADER_BYTES + json.length));
  const header = new DataView(file.buffer, MAGIC.length);
  file.set(MAGIC);
  header.setUint32(0, FORMAT_VERSION, true);
  header.setUint32(4, json.length, true);
  header.setUint32(8, checksumOf(json), true);
  file.set(json, HEADER_BYTES);
  let end = HEADER_BYTES + json.length;
  for (const { bytes } of Object.values(sections)) {
    file.set(bytes, align(end));
    end = align(end) + bytes.length;
  }
  return file;
}

export interface Expected {
  /** What to call the file in an error. */
  name: string;
  /** The manifest's type, and every kind of section that the caller can read. Without it, any will do. */
  content?: { type: string; kinds: readonly SectionKind[] };
}

/** Checks a file and returns its sections as views of it. */
export function readContainer<M extends Manifest>(file: Uint8Array, { name, content }: Expected): Container<M> {
  const refuse = (problem: string): never => {
    throw new InputError(`${name} ${problem}.`);
  };
  const part = (start: number, length: number, checksum?: number): Uint8Array => {
    if (!(start + length <= file.length)) refuse("is cut short; download or copy it again");
    const bytes = file.subarray(start, start + length);
    if (checksum !== undefined && checksumOf(bytes) !== checksum) refuse("is damaged; download or train it again");
    return bytes;
  };

  if (MAGIC.some((byte, index) => file[index] !== byte))
    refuse('is not a Kakehashi model; make one with "kakehashi train"');
  const header = new DataView(file.buffer, part(0, HEADER_BYTES).byteOffset + MAGIC.length);
  const version = header.getUint32(0, true);
  if (version !== FORMAT_VERSION) refuse(`has format version ${version}, which needs a newer Kakehashi; upgrade it`);
  const json = part(HEADER_BYTES, header.getUint32(4, true), header.getUint32(8, true));
  const parsed = parseManifest(json) ?? refuse("is damaged; download or train it again");
  const { sections: entries, ...manifest } = parsed;
  if (content && manifest.type !== content.type)
    refuse(`holds a model of type "${manifest.type}"; give one of type "${content.type}"`);

  let end = HEADER_BYTES + json.length;
  const sections = entries.map(({ name: role, kind, version, length, checksum }): [string, Section] => {
    if (content && !content.kinds.some((known) => known.kind === kind && known.version >= version)) {
      refuse(`has a "${kind}" section of version ${version}, which needs a newer Kakehashi; upgrade it`);
    }
    const bytes = part(align(end), length, checksum);
    end = align(end) + length;
    return [role, { kind, version, bytes }];
  });
  return { manifest: manifest as M, sections: Object.fromEntries(sections) };
}

/** The bytes of a section that the model cannot do without. */
export function requireSection({ sections }: Container, role: string): Uint8Array {
  if (!Object.hasOwn(sections, role)) throw new InputError(`The model has no "${role}" section; train it again.`);
  return sections[role].bytes;
}

function parseManifest(json: Uint8Array): (Manifest & { sections: SectionEntry[] }) | undefined {
  try {
    const manifest = JSON.parse(new TextDecoder().decode(json.slice()));
    return manifest.sections.every(({ length }: SectionEntry) => length === length >>> 0) ? manifest : undefined;
  } catch {
    return undefined;
  }
}

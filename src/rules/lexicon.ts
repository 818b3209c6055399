// The compiled lexicon: one hash table of short strings, read in place. docs/rules.md gives the layout.
import { InputError } from "../engine/errors.ts";
import type { SectionKind } from "../model/container.ts";

export const LEXICON_SECTION: SectionKind = { kind: "lexicon", version: 1 };
export const LEXICON_ROLE = "grammar-lexicon";

/** The lexicon's tables. The order is part of the stored layout. */
const TABLES = [
  // Japanese headword → English. A verb's second field is "t" if it is transitive.
  ...(["noun", "verb", "adjective", "adverb", "greeting"] as const),
  // "を待つ" → for; "電車で" → by, and an article; "薬を飲む" → a verb, a preposition and an article.
  ...(["government", "adjunct", "collocation"] as const),
  // English noun → its kind and its usual articles; English word → its irregular forms.
  ...(["usage", "verb forms", "plural"] as const),
];
export type Table = (typeof TABLES)[number];
export type Entry = readonly [table: Table, key: string, fields: readonly string[]];

const ENTRIES_PER_BUCKET = 4;
/** A record starts with its table and key length in one byte, and the length of its fields in another. */
const RECORD_HEADER = 2;
const LONGEST_KEY = 22;
const LONGEST_VALUE = 255;
const recordTag = (table: Table, key: string): number => key.length * TABLES.length + TABLES.indexOf(table);

/** FNV-1a over code units. */
function bucketOf(key: string, buckets: number): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return (hash >>> 0) % buckets;
}

export class Lexicon {
  private readonly view: DataView;
  private readonly buckets: number;
  /** It holds only what was found, so the lexicon's size bounds it. */
  private readonly decoded = new Map<number, readonly string[]>();
  private readonly decoder = new TextDecoder();

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.buckets = bytes.length < 4 ? 0 : this.view.getUint32(0, true);
    if (this.buckets === 0 || 4 * (this.buckets + 2) > bytes.length || this.offset(this.buckets) !== bytes.length) {
      throw new InputError("The model's lexicon is damaged; download or train it again.");
    }
  }

  fields(table: Table, key: string): readonly string[] | undefined {
    if (key.length > LONGEST_KEY) return undefined;
    const { bytes } = this;
    const tag = recordTag(table, key);
    const bucket = bucketOf(key, this.buckets);
    const limit = Math.min(this.offset(bucket + 1), bytes.length);
    for (let at = this.offset(bucket), next; at < limit; at = next) {
      const value = at + RECORD_HEADER + 2 * ((bytes[at] / TABLES.length) | 0);
      next = value + bytes[at + 1];
      if (bytes[at] === tag && this.spells(at + RECORD_HEADER, key)) return this.decode(value, next);
    }
    return undefined;
  }

  /** The first field, which for a Japanese word is its English. */
  get(table: Table, key: string): string | undefined {
    return this.fields(table, key)?.[0];
  }

  private offset(bucket: number): number {
    return this.view.getUint32(4 * (bucket + 1), true);
  }

  private spells(at: number, key: string): boolean {
    for (let i = 0; i < key.length; i++, at += 2) {
      if ((this.bytes[at] | (this.bytes[at + 1] << 8)) !== key.charCodeAt(i)) return false;
    }
    return true;
  }

  private decode(start: number, end: number): readonly string[] {
    let fields = this.decoded.get(start);
    if (!fields) this.decoded.set(start, (fields = this.decoder.decode(this.bytes.slice(start, end)).split("\t")));
    return fields;
  }
}

/** The bytes of a LEXICON_SECTION, whatever the order of the entries. Those too long for a record are left out. */
export function writeLexicon(entries: readonly Entry[]): Uint8Array {
  const buckets = Array.from({ length: 1 + Math.floor(entries.length / ENTRIES_PER_BUCKET) }, (): number[] => []);
  const encoder = new TextEncoder();
  const sorted = entries.toSorted(([tableA, a], [tableB, b]) => (tableA + a < tableB + b ? -1 : 1));
  for (const [table, key, fields] of sorted) {
    const value = encoder.encode(fields.join("\t"));
    if (key.length > LONGEST_KEY || value.length > LONGEST_VALUE) continue;
    const units = key.split("").flatMap((unit) => [unit.charCodeAt(0) & 0xff, unit.charCodeAt(0) >> 8]);
    buckets[bucketOf(key, buckets.length)].push(recordTag(table, key), value.length, ...units, ...value);
  }
  let end = 4 * (buckets.length + 2);
  const bytes = new Uint8Array(buckets.reduce((size, { length }) => size + length, end));
  const view = new DataView(bytes.buffer);
  view.setUint32(0, buckets.length, true);
  view.setUint32(4, end, true);
  buckets.forEach((records, bucket) => {
    bytes.set(records, end);
    view.setUint32(4 * (bucket + 2), (end += records.length), true);
  });
  return bytes;
}

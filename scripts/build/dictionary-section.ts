// Lays a dictionary out as assembly/segment/dictionary.ts reads it.
import { finalKana } from "../../src/text/kana.ts";
import { kanjiReadings } from "./dictionary-kanji.ts";
import type { DictionarySource, Entry } from "./dictionary-source.ts";

const ENTRY_BITS = 5;
const NODES_PER_BLOCK = 16;
const READINGS_PER_BLOCK = 32;

type Items = Uint8Array | Uint16Array | Int16Array | Int32Array;

export function dictionarySection(source: DictionarySource): Uint8Array {
  const guesses = source.guesses.map((guess) => ({ ...guess, surface: "", baseForm: "" }));
  const trie = buildTrie(usefulWords(source.words), guesses.length);
  const entries = [...guesses, ...trie.entries];
  const { contexts, features, classes } = classify(entries);
  return writeSection(source.contextCount, [
    source.connectionCosts,
    contexts,
    features,
    ...characterTables(source),
    ...trie.tables,
    classes,
    Int16Array.from(entries, ({ cost }) => cost),
    ...readingTables(entries),
    new TextEncoder().encode(kanjiReadings(source.words)),
    // IPADIC's licence asks that every copy carry its notice.
    new TextEncoder().encode(source.notice),
  ]);
}

/** Sorted, and without the words that can never win: those with a cheaper twin of the same spelling and context. */
function usefulWords(words: Entry[]): Entry[] {
  const order = (a: Entry, b: Entry): number =>
    a.surface === b.surface ? a.context - b.context : a.surface < b.surface ? -1 : 1;
  const sorted = words.toSorted((a, b) => order(a, b) || a.cost - b.cost);
  return sorted.filter((word, index) => index === 0 || order(sorted[index - 1], word) !== 0);
}

function buildTrie(words: Entry[], firstEntry: number): { tables: Items[]; entries: Entry[] } {
  const nodes = [{ label: 0, depth: 0, start: 0, end: words.length }];
  const entries: Entry[] = [];
  const shapes: number[] = [];
  const blocks: number[] = [];
  for (const [index, node] of nodes.entries()) {
    const { depth, end } = node;
    const firstChild = nodes.length;
    let position = node.start;
    const blockEntry = firstEntry + entries.length;
    while (position < end && words[position].surface.length === depth) entries.push(words[position++]);
    const entryCount = position - node.start;
    while (position < end) {
      const start = position;
      const label = words[start].surface.charCodeAt(depth);
      while (position < end && words[position].surface.charCodeAt(depth) === label) position++;
      nodes.push({ label, depth: depth + 1, start, end: position });
    }
    // The root's children are too many for a shape; they are found through a table, and its block leaves them out.
    const childCount = index === 0 ? 0 : nodes.length - firstChild;
    if (entryCount >> ENTRY_BITS || childCount >> (16 - ENTRY_BITS)) throw new Error("A trie node is too large.");
    if (index % NODES_PER_BLOCK === 0) blocks.push(nodes.length - childCount, blockEntry);
    shapes.push((childCount << ENTRY_BITS) | entryCount);
  }
  const firstNodes = new Uint16Array(0x10000);
  for (let index = 1; nodes[index].depth === 1; index++) firstNodes[nodes[index].label] = index;
  const padded = (values: number[]): Uint16Array =>
    Uint16Array.from({ length: (blocks.length / 2) * NODES_PER_BLOCK }, (_, index) => values[index] ?? 0);
  const labels = nodes.map(({ label }) => label);
  return { tables: [firstNodes, padded(labels), padded(shapes), Int32Array.from(blocks)], entries };
}

/** Words share a class if they have the same context, the same grammar and the same way back to their base form. */
function classify(entries: Entry[]): { contexts: Items; features: Items; classes: Items } {
  const ids = new Map<string, number>();
  const contexts: number[] = [];
  const features: string[] = [];
  const classes = Uint16Array.from(entries, ({ surface, context, grammar, baseForm }) => {
    let stem = 0;
    while (stem < surface.length && surface[stem] === baseForm[stem]) stem++;
    const line = `${grammar},${surface.length - stem},${baseForm.slice(stem)}`;
    const key = `${context},${line}`;
    if (!ids.has(key)) {
      ids.set(key, ids.size);
      contexts.push(context);
      features.push(line);
    }
    return ids.get(key) as number;
  });
  return { contexts: Uint16Array.from(contexts), features: new TextEncoder().encode(features.join("\n")), classes };
}

function characterTables({ categories, categoriesOfUnit, guesses }: DictionarySource): Items[] {
  const kinds = [...new Set(categoriesOfUnit)];
  const records = kinds.flatMap((kind) => {
    const indices = kind.split(" ").map((name) => categories.findIndex((category) => category.name === name));
    const { name, alwaysGuesses, groups, guessLength } = categories[indices[0]];
    const bits = indices.reduce((sum, index) => sum | (1 << index), 0);
    const firstEntry = guesses.findIndex(({ surface }) => surface === name);
    const entryCount = guesses.filter(({ surface }) => surface === name).length;
    return [bits, alwaysGuesses, groups, guessLength, firstEntry, entryCount];
  });
  return [Uint8Array.from(categoriesOfUnit, (kind) => kinds.indexOf(kind)), Int32Array.from(records)];
}

function readingTables(entries: Entry[]): Items[] {
  const alphabet = new Uint16Array(256);
  const bytesOfLetters = new Map<string, number>();
  const bytes: number[] = [];
  const blocks: number[] = [];
  for (const [index, { surface, reading }] of entries.entries()) {
    if (index % READINGS_PER_BLOCK === 0) blocks.push(bytes.length);
    const ending = finalKana(surface);
    const continues = reading !== "" && reading.endsWith(ending);
    for (const letter of continues ? reading.slice(0, reading.length - ending.length) : reading) {
      // Bytes 0 and 1 end a reading.
      if (!bytesOfLetters.has(letter)) bytesOfLetters.set(letter, bytesOfLetters.size + 2);
      bytes.push(bytesOfLetters.get(letter) as number);
    }
    bytes.push(Number(continues));
  }
  for (const [letter, byte] of bytesOfLetters) alphabet[byte] = letter.charCodeAt(0);
  return [alphabet, Uint8Array.from(bytes), Int32Array.from(blocks)];
}

/** One number and some arrays, in the format of assembly/memory/section.ts. */
function writeSection(number: number, arrays: Items[]): Uint8Array {
  const pieces: Uint8Array[] = [new Uint8Array(Uint32Array.of(number).buffer)];
  let length = 4;
  for (const array of arrays) {
    const header = Buffer.alloc(4 + (-(length + 4) & 15));
    header.writeUInt32LE(array.length);
    pieces.push(header, new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
    length += header.length + array.byteLength;
  }
  return Buffer.concat(pieces);
}

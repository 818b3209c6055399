import { Engine } from "../engine/engine.ts";
import { InputError } from "../engine/errors.ts";
import type { JobOptions } from "../engine/options.ts";
import { pause } from "../engine/pause.ts";
import type { Runtime } from "../engine/runtime.ts";
import { sequenceAt, toSequences, type Sequences } from "../engine/sequences.ts";
import { lineBatches, type TextSource } from "../formats/lines.ts";
import { linkSource, linkTarget, parseLinks } from "../formats/links.ts";
import { WordId, type Vocabulary } from "../text/encoded.ts";
import { GAP_SYMBOL, RULE_LABEL } from "./glue.ts";

/** As in assembly/rules/rule.ts. */
const MAX_RULE_WORDS = 31;
const MAX_GAPS = 3;
const ORIENTATION_SCORES = 6;
/** A pair that the reordering table lacks costs nothing. */
const FREE_ORIENTATIONS = Array<number>(ORIENTATION_SCORES).fill(1);

/** Stands for a gap among the words of an entry. No word is empty. */
const GAP = "";

export interface TableSources {
  table: TextSource;
  reorderingTable?: TextSource;
  isHierarchical: boolean;
  scoreCount: number;
  sourceVocabulary: Vocabulary;
  targetVocabulary: Vocabulary;
}

interface Entry {
  source: string[];
  target: string[];
  scores: number[];
  /** The fields after the scores. */
  rest: string[];
  place: string;
}

/** Reads Moses's text tables into the bytes of a RULES_SECTION, and teaches the vocabularies their words. */
export async function readRuleTable(
  runtime: Runtime,
  sources: TableSources,
  { signal }: JobOptions,
): Promise<Uint8Array> {
  const orientations = sources.reorderingTable && (await readOrientations(sources.reorderingTable));
  return Engine.run(runtime, "tables", { threads: 1, signal }, async (engine) => {
    const { kernels, arena } = engine;
    const rules = kernels.createRuleList(arena, sources.scoreCount);
    const scratch = engine.createArena();
    const put = (vocabulary: Vocabulary, sides: string[][]) =>
      engine.putSequences(scratch, encodeSymbols(vocabulary, sides));
    for await (const entries of entryBatches(sources.table, sources.scoreCount)) {
      if (sources.isHierarchical) entries.forEach(markGaps);
      kernels.addRules(
        scratch,
        rules,
        put(
          sources.sourceVocabulary,
          entries.map(({ source }) => source),
        ),
        put(
          sources.targetVocabulary,
          entries.map(({ target }) => target),
        ),
        engine.put(scratch, "i32", entries.flatMap(linkMasks)),
        engine.put(
          scratch,
          "f64",
          entries.flatMap(({ scores }) => scores),
        ),
        engine.put(
          scratch,
          "f64",
          orientations ? entries.flatMap((entry) => orientations.get(keyOf(entry)) ?? FREE_ORIENTATIONS) : [],
        ),
        engine.put(
          scratch,
          "f32",
          entries.map(({ rest }) => Number(splitWords(rest[1] ?? "")[2]) || 0),
        ),
      );
      kernels.resetArena(scratch);
      await pause(signal);
    }
    return engine.get("u8", kernels.writeRuleTable(arena, rules, kernels.ruleCount(rules), 0));
  });
}

const splitWords = (field: string): string[] => field.match(/[^ \t]+/g) ?? [];
const keyOf = ({ source, target }: Entry): string => `${source.join(" ")}\n${target.join(" ")}`;

async function* entryBatches(table: TextSource, scoreCount: number): AsyncGenerator<Entry[]> {
  let number = 0;
  for await (const lines of lineBatches(table)) {
    yield lines.flatMap((line): Entry[] => {
      const place = `${table.name}, line ${++number},`;
      if (!line.trim()) return [];
      const [source, target, scores, ...rest] = line.split("|||");
      const entry = {
        source: splitWords(source),
        target: splitWords(target ?? ""),
        scores: splitWords(scores ?? "").map(Number),
        rest,
        place,
      };
      if (
        !entry.source.length ||
        entry.scores.length !== scoreCount ||
        !entry.scores.every((score) => score >= 0 && score < Infinity)
      ) {
        throw new InputError(
          `${place} is not "source ||| target ||| ${scoreCount} probabilities"; check it against moses.ini.`,
        );
      }
      // Moses never uses so long a phrase either.
      return entry.source.length > MAX_RULE_WORDS ? [] : [entry];
    });
  }
  if (number === 0) throw new InputError(`${table.name} is empty; check that Moses finished writing it.`);
}

async function readOrientations(table: TextSource): Promise<Map<string, number[]>> {
  const orientations = new Map<string, number[]>();
  for await (const entries of entryBatches(table, ORIENTATION_SCORES)) {
    for (const entry of entries) orientations.set(keyOf(entry), entry.scores);
  }
  return orientations;
}

/** Takes the label off each side of a hierarchical rule, and makes its non-terminals gaps. */
function markGaps({ source, target, place }: Entry): void {
  for (const side of [source, target]) {
    const label = side.pop();
    const other =
      label === RULE_LABEL ? side.find((symbol) => symbol !== GAP_SYMBOL && /^\[.+\]$/.test(symbol)) : label;
    if (other !== undefined || label === undefined) {
      throw new InputError(
        `${place} has ${other ?? "nothing"} for a label; only rules labelled ${RULE_LABEL} can be imported.`,
      );
    }
    side.forEach((symbol, index) => (side[index] = symbol === GAP_SYMBOL ? GAP : symbol));
  }
}

function encodeSymbols(vocabulary: Vocabulary, sides: string[][]): Sequences {
  const words = vocabulary.encode(sides.map((side) => side.join(" ")));
  return toSequences(
    sides.map((side, index) => {
      const ids = sequenceAt(words, index);
      let next = 0;
      return side.map((symbol) => (symbol === GAP ? WordId.gap : ids[next++]));
    }),
  );
}

/** The link of each target symbol, as assembly/rules/rule.ts defines it. */
function linkMasks({ source, target, rest, place }: Entry): number[] {
  const gapsBefore = (side: string[], end: number): number =>
    side.filter((symbol, index) => symbol === GAP && index < end).length;
  const masks: number[] = target.map((symbol) => (symbol === GAP ? -1 : 0));
  for (const link of parseLinks(rest[0] ?? "", place)) {
    const [from, to] = [linkSource(link), linkTarget(link)];
    if (from >= source.length || to >= target.length || (source[from] === GAP) !== (target[to] === GAP)) {
      throw new InputError(
        `${place} has the link ${from}-${to}, which joins neither two words nor two gaps; count from 0, source first.`,
      );
    }
    const gaps = gapsBefore(source, from);
    masks[to] = source[from] === GAP ? gaps : masks[to] | (1 << (from - gaps));
  }
  const order = masks.filter((_, index) => target[index] === GAP).sort();
  if (
    order.length > MAX_GAPS ||
    order.length !== gapsBefore(source, source.length) ||
    order.some((gap, index) => gap !== index)
  ) {
    throw new InputError(`${place} must link each of at most ${MAX_GAPS} non-terminals to one on the other side.`);
  }
  return masks;
}

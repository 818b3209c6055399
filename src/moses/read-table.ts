import { Engine } from "../engine/engine.ts";
import { InputError } from "../engine/errors.ts";
import type { JobOptions } from "../engine/options.ts";
import { pause } from "../engine/pause.ts";
import type { Runtime } from "../engine/runtime.ts";
import { lineBatches, type TextSource } from "../formats/lines.ts";
import { linkSource, linkTarget, parseLinks } from "../formats/links.ts";
import type { Vocabulary } from "../text/encoded.ts";

/** As in assembly/rules/rule.ts. */
const MAX_RULE_WORDS = 31;
const ORIENTATION_SCORES = 6;
/** A pair that the reordering table lacks costs nothing. */
const FREE_ORIENTATIONS = Array<number>(ORIENTATION_SCORES).fill(1);

export interface TableSources {
  table: TextSource;
  reorderingTable?: TextSource;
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
    for await (const entries of entryBatches(sources.table, sources.scoreCount)) {
      kernels.addRules(
        scratch,
        rules,
        engine.putSequences(scratch, sources.sourceVocabulary.encode(entries.map(({ source }) => source.join(" ")))),
        engine.putSequences(scratch, sources.targetVocabulary.encode(entries.map(({ target }) => target.join(" ")))),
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
          `${place} is not "source ||| target ||| ${scoreCount} probabilities"; give a text table with as many scores as moses.ini says.`,
        );
      }
      // Moses never uses so long a phrase either.
      return entry.source.length > MAX_RULE_WORDS ? [] : [entry];
    });
  }
}

async function readOrientations(table: TextSource): Promise<Map<string, number[]>> {
  const orientations = new Map<string, number[]>();
  for await (const entries of entryBatches(table, ORIENTATION_SCORES)) {
    for (const entry of entries) orientations.set(keyOf(entry), entry.scores);
  }
  return orientations;
}

function linkMasks({ source, target, rest, place }: Entry): number[] {
  const masks = target.map(() => 0);
  for (const link of parseLinks(rest[0] ?? "", place)) {
    if (linkSource(link) >= source.length || linkTarget(link) >= target.length) {
      throw new InputError(`${place} has a link past the end of its phrases; links count from 0, source first.`);
    }
    masks[linkTarget(link)] |= 1 << linkSource(link);
  }
  return masks;
}

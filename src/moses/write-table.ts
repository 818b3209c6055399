import { Engine } from "../engine/engine.ts";
import type { Runtime } from "../engine/runtime.ts";
import { sequenceAt, sequenceCount, type Sequences } from "../engine/sequences.ts";
import { formatLinks, packLink } from "../formats/links.ts";
import { WordId } from "../text/encoded.ts";
import { GAP_SYMBOL, RULE_LABEL } from "./glue.ts";

const LINES_PER_CHUNK = 4096;

/** A rule table's columns. The scores and orientations are probabilities, with as many for each rule. */
export interface ListedRules {
  sources: Sequences;
  targets: Sequences;
  links: Int32Array;
  scores: Float64Array;
  orientations: Float64Array;
}

export function listRules(runtime: Runtime, table: Uint8Array): Promise<ListedRules> {
  return Engine.run(runtime, "tables", { threads: 1 }, (engine) => {
    const { kernels, arena } = engine;
    const rules = kernels.listRuleTable(arena, engine.put(arena, "u8", table));
    return {
      sources: engine.getSequences(kernels.ruleSources(rules)),
      targets: engine.getSequences(kernels.ruleTargets(rules)),
      links: engine.get("i32", kernels.ruleLinks(rules)),
      scores: engine.get("f64", kernels.ruleProbabilities(arena, rules)),
      orientations: engine.get("f64", kernels.ruleOrientationProbabilities(arena, rules)),
    };
  });
}

/** Writes rules as Moses's text tables, given each language's spellings by word id. */
export class TableWriter {
  constructor(
    private readonly rules: ListedRules,
    private readonly sourceWords: readonly string[],
    private readonly targetWords: readonly string[],
    private readonly isHierarchical: boolean,
  ) {}

  ruleTable(): Generator<string> {
    return this.lines((rule) => `${this.row(this.rules.scores, rule)} ||| ${this.links(rule)}`);
  }

  reorderingTable(): Generator<string> {
    return this.lines((rule) => this.row(this.rules.orientations, rule));
  }

  private *lines(fields: (rule: number) => string): Generator<string> {
    const { sources, targets } = this.rules;
    const label = this.isHierarchical ? [RULE_LABEL] : [];
    const spell = (side: Sequences, words: readonly string[], rule: number): string =>
      [...Array.from(sequenceAt(side, rule), (id) => (id === WordId.gap ? GAP_SYMBOL : words[id])), ...label].join(" ");
    for (let first = 0; first < sequenceCount(sources); first += LINES_PER_CHUNK) {
      let text = "";
      for (let rule = first; rule < Math.min(first + LINES_PER_CHUNK, sequenceCount(sources)); rule++) {
        const pair = `${spell(sources, this.sourceWords, rule)} ||| ${spell(targets, this.targetWords, rule)}`;
        text += `${pair} ||| ${fields(rule)}\n`;
      }
      yield text;
    }
  }

  private row(matrix: Float64Array, rule: number): string {
    const width = matrix.length / sequenceCount(this.rules.sources);
    return Array.from(matrix.subarray(rule * width, (rule + 1) * width), (value) => Number(value.toPrecision(6))).join(
      " ",
    );
  }

  private links(rule: number): string {
    const masks = sequenceAt({ items: this.rules.links, starts: this.rules.targets.starts }, rule);
    const source = sequenceAt(this.rules.sources, rule);
    const places = (ofGaps: boolean): number[] =>
      [...source.keys()].filter((place) => (source[place] === WordId.gap) === ofGaps);
    const [words, gaps] = [places(false), places(true)];
    const links = Array.from(sequenceAt(this.rules.targets, rule)).flatMap((symbol, target) => {
      const linked =
        symbol === WordId.gap ? [gaps[masks[target]]] : words.filter((_, word) => (masks[target] >> word) & 1);
      return linked.map((place) => packLink(place, target));
    });
    return formatLinks(links);
  }
}

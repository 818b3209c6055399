import { UsageError } from "../../engine/errors.ts";
import { refuseUnknownOptions } from "../../engine/options.ts";
import type { Runtime } from "../../engine/runtime.ts";
import { porterStem } from "./porter.ts";
import { WordNet } from "./wordnet.ts";

export interface MeteorOptions {
  /** The weight of recall against precision, from 0 to 1. The default is 0.9. */
  alpha?: number;
  /** How steeply the penalty for fragments rises. The default is 3. */
  beta?: number;
  /** The largest penalty for fragments, from 0 to 1. The default is 0.5. */
  gamma?: number;
  /** Whether WordNet synonyms match. The default is true. */
  synonyms?: boolean;
}

/** METEOR's parameters, and its knowledge of which different words match. */
export class MeteorMatcher {
  private readonly stemNumbers = new Map<string, number>();

  private constructor(
    readonly parameters: readonly [alpha: number, beta: number, gamma: number],
    private readonly english: boolean,
    private readonly wordNet?: WordNet,
  ) {}

  /** In languages other than English, only equal words match. */
  static async create(runtime: Runtime, options: MeteorOptions, english: boolean): Promise<MeteorMatcher> {
    refuseUnknownOptions(options, ["alpha", "beta", "gamma", "synonyms"]);
    const { alpha = 0.9, beta = 3, gamma = 0.5, synonyms = true } = options;
    checkParameter("alpha", alpha, 1);
    checkParameter("beta", beta, 100);
    checkParameter("gamma", gamma, 1);
    const wordNet = english && synonyms ? await WordNet.load(runtime) : undefined;
    return new MeteorMatcher([alpha, beta, gamma], english, wordNet);
  }

  get signature(): string {
    const [alpha, beta, gamma] = this.parameters;
    const stages = `exact${this.english ? "+porter" : ""}${this.wordNet ? "+wordnet3.1" : ""}`;
    return `match:${stages}|alpha:${alpha}|beta:${beta}|gamma:${gamma}`;
  }

  /** A number for the word's stem, then one for each synonym. Like NLTK, it looks up the stem and not the word. */
  relatives(word: string): number[] {
    const stem = this.english ? porterStem(word) : word;
    return [stem, ...(this.wordNet?.synonyms(stem) ?? [])].map((relative) => {
      if (!this.stemNumbers.has(relative)) this.stemNumbers.set(relative, this.stemNumbers.size);
      return this.stemNumbers.get(relative) as number;
    });
  }
}

function checkParameter(name: string, value: number, highest: number): void {
  if (typeof value === "number" && value >= 0 && value <= highest) return;
  throw new UsageError(`METEOR's ${name} must be a number from 0 to ${highest}, not ${value}.`);
}

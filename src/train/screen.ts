// Finds what is plainly wrong with a corpus: in single pairs, which are left out, or in the whole, which is refused.
import { InputError } from "../engine/errors.ts";
import { parseLanguage } from "../text/language.ts";
import { ANY_LETTER, haveSwappedScripts, scriptOf, shareInScript } from "../text/scripts.ts";
import type { Reason } from "./skipped.ts";

type Sides = readonly [sources: readonly string[], targets: readonly string[]];
interface Languages {
  from: string;
  to: string;
}

/** As in Moses's clean-corpus-n.perl. */
const MAX_LENGTH_RATIO = 9;
/** A shorter text may be a name or a label, which many languages leave in Latin letters. */
const LEAST_FOREIGN_WORDS = 4;
const SAMPLE_PAIRS = 2000;

const FUNCTION_WORDS: Record<string, string | undefined> = {
  en: "the and of is that with you this",
  de: "der und ist nicht das ich mit ein",
  fr: "les et est pas une vous dans pour",
  es: "el los y una por con las está",
  it: "il che di non è per gli della",
  pt: "não uma os com é você ao são",
  nl: "het een van niet ik dat op zijn",
};

/** Judges pairs one by one, in order. */
export class PairScreen {
  private readonly seen = new Map<string, string | Set<string>>();
  /** None for a side that is mostly written otherwise, as romanized text is. */
  private readonly scripts: (RegExp | undefined)[];

  /** Refuses a corpus that is wrong as a whole. */
  constructor(sides: Sides, { from, to }: Languages) {
    checkSides(sides, { from, to });
    this.scripts = [from, to]
      .map(scriptOf)
      .map((script, side) => (shareInScript(sample(sides[side]), script) > 0.5 ? script : undefined));
  }

  /** `lengths` are in words. */
  faultOf(texts: readonly [string, string], lengths: readonly number[]): Reason | undefined {
    if (Math.max(...lengths) > MAX_LENGTH_RATIO * (Math.min(...lengths) + 1)) return "ratio";
    const isForeign = (text: string, side: number): boolean =>
      lengths[side] >= LEAST_FOREIGN_WORDS && this.scripts[side]?.test(text) === false && ANY_LETTER.test(text);
    if (texts.some(isForeign)) return "script";
    return this.isRepeated(texts[0].trim(), texts[1].trim()) ? "duplicate" : undefined;
  }

  private isRepeated(source: string, target: string): boolean {
    const known = this.seen.get(source);
    if (known === target) return true;
    if (typeof known === "object") return known.size === known.add(target).size;
    this.seen.set(source, known === undefined ? target : new Set([known, target]));
    return false;
  }
}

function sample(texts: readonly string[]): string[] {
  const step = Math.ceil(texts.length / SAMPLE_PAIRS);
  return texts.filter((text, index) => index % step === 0 && text);
}

/** Throws if the sides look swapped or out of step. */
export function checkSides(sides: Sides, { from, to }: Languages): void {
  const cure = "or turn this check off with --no-screen";
  const samples = sides.map(sample);
  if (haveSwappedScripts(samples, from, to) || haveSwappedWords(samples, from, to)) {
    throw new InputError(
      `The corpus looks swapped, with ${to} as the source and ${from} as the target; ` +
        `exchange the sides or the languages, ${cure}.`,
    );
  }
  const slip = findSlip(sides);
  if (!slip) return;
  const { pair, shift } = slip;
  const lines = `${Math.abs(shift)} line${Math.abs(shift) > 1 ? "s" : ""} ${shift > 0 ? "later" : "earlier"}`;
  throw new InputError(
    `The corpus looks out of step from about pair ${pair + 1}, ` +
      `where each translation comes ${lines} than its source; look for a missing or split line there, ${cure}.`,
  );
}

function haveSwappedWords(samples: string[][], from: string, to: string): boolean {
  return [from, to].every((code, side) => {
    const words = FUNCTION_WORDS[parseLanguage(code) ?? code];
    if (!words) return false;
    const pattern = new RegExp(`(?:^| )(?:${words.replaceAll(" ", "|")}) `, "i");
    const [own, other] = [side, 1 - side].map((at) => samples[at].filter((text) => pattern.test(text)).length);
    return other > 3 * own + 5;
  });
}

const WINDOW_PAIRS = 100;
const LEAST_WINDOW_PAIRS = 30;
const MAX_SHIFT = 50;
/** How many standard errors a shifted correlation must lie above the one in place. */
const SIGNIFICANCE = 5;
/** Automatically aligned corpora slip now and then, and are still worth training on. */
const TOLERATED_SHARE = 0.05;

/**
 * Long sentences have long translations (Gale and Church 1993). Where the lengths of a stretch of pairs are unrelated,
 * but agree once one side is shifted, a line has been lost.
 */
function findSlip(sides: Sides): { pair: number; shift: number } | undefined {
  const [sources, targets] = sides.map((texts) => Float32Array.from(texts, ({ length }) => Math.log1p(length)));
  const size = Math.min(WINDOW_PAIRS, sources.length);
  if (size < LEAST_WINDOW_PAIRS) return undefined;
  const slips: { pair: number; shift: number }[] = [];
  for (let pair = 0; pair + size <= sources.length; pair += size) {
    const agreementAt = (shift: number): number => {
      const [start, end] = [Math.max(pair, -shift), Math.min(pair + size, targets.length - shift)];
      if (end - start < size / 2) return 0;
      return agreement(sources.subarray(start, end), targets.subarray(start + shift, end + shift));
    };
    const inPlace = agreementAt(0);
    if (inPlace > SIGNIFICANCE * 0.7) continue;
    const shifted = Array.from({ length: 2 * MAX_SHIFT + 1 }, (_, index) => agreementAt(index - MAX_SHIFT));
    const best = Math.max(...shifted);
    if (best > Math.max(inPlace, 0) + SIGNIFICANCE) slips.push({ pair, shift: shifted.indexOf(best) - MAX_SHIFT });
  }
  return slips.length * size > TOLERATED_SHARE * sources.length ? slips[0] : undefined;
}

/** The correlation of two series, in standard errors (Fisher's transformation). */
function agreement(x: Float32Array, y: Float32Array): number {
  const count = x.length;
  let [sumX, sumY, sumXX, sumYY, sumXY] = [0, 0, 0, 0, 0];
  for (let i = 0; i < count; i++) {
    sumX += x[i];
    sumY += y[i];
    sumXX += x[i] * x[i];
    sumYY += y[i] * y[i];
    sumXY += x[i] * y[i];
  }
  const spread = Math.sqrt((count * sumXX - sumX * sumX) * (count * sumYY - sumY * sumY));
  const correlation = spread > 1e-3 ? (count * sumXY - sumX * sumY) / spread : 0;
  return Math.atanh(Math.max(-0.99, Math.min(correlation, 0.99))) * Math.sqrt(count - 3);
}

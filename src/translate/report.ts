// Translations as text for people and for other tools.
import type { FeatureVector } from "./model.ts";
import type { Step, TextRange, Translation } from "./translation.ts";

const round = (value: number): number => Number(value.toPrecision(6));

function formatFeatures(features: FeatureVector): string {
  return Object.entries(features)
    .map(([name, values]) => `${name}= ${values.map(round).join(" ")}`)
    .join(" ");
}

/** A line of an n-best list in Moses's format. Bars that would read as a separator are escaped as in Moses. */
export function formatNBest(line: number, { text, features, score }: Translation): string {
  const field = text.replace(/\|{3,}/g, (bars) => "&#124;".repeat(bars.length));
  return `${line} ||| ${field} ||| ${formatFeatures(features)} ||| ${round(score)}\n`;
}

/** The translation, then any `analysis` by the grammar, a line for each rule, indented by its depth, and the scores. */
export function explain(input: string, { text, derivation, features, score }: Translation, analysis = ""): string {
  // The rules alone have no derivation to add to their analysis.
  if (Object.keys(features).length === 0) return analysis || "\n";
  const slice = (whole: string, { start, end }: TextRange): string => whole.slice(start, end);
  const describe = ({ kind, depth, sources, target }: Step): string => {
    const source =
      sources
        .filter((range, index) => range.start !== sources[index - 1]?.start || range.end !== sources[index - 1].end)
        .map((range) => slice(input, range))
        .filter(Boolean)
        .join(" ") || "∅";
    return `${"  ".repeat(depth + 1)}${source} → ${slice(text, target) || "∅"}${kind === "rule" ? "" : ` (${kind})`}\n`;
  };
  const scores = `  score ${round(score)}: ${formatFeatures(features)}\n`;
  return [`${text}\n`, analysis.replace(/^(?=.)/gm, "  │ "), ...derivation.map(describe), scores].join("");
}

import { InputError, UsageError } from "../../engine/errors.ts";
import { SIGNIFICANCE_LEVEL, agreement, formatPValue, signTest, type Agreement } from "../significance.ts";
import { VERDICTS, matchSystems, opposite, type Judgements, type Verdict } from "./judgements.ts";

/** How many sentences got each verdict, and the sign test of `first` against `second`. */
export interface Counts extends Record<Verdict, number> {
  unjudged: number;
  p: number;
}

export interface Tally {
  systems: [string, string];
  judges: (Counts & { name: string })[];
  /** Each sentence counts once, for the system that more of its judges preferred. */
  overall: Counts;
  /** Over the sentences that were shown to two or more judges; null if there are none. */
  agreement: Agreement | null;
}

/** Counts the judgements of one or more judges of the same two systems. */
export function tallyJudgements(judges: readonly { name: string; judgements: Judgements }[]): Tally {
  if (!judges.length) throw new UsageError("Give the judgements of at least one judge.");
  const { systems } = judges[0].judgements;
  const verdictsByLine = new Map<number, (Verdict | null)[]>();
  const rows = judges.map(({ name, judgements }) => {
    const order = matchSystems(judgements.systems, systems);
    if (order === "different") {
      throw new InputError(`${name} and ${judges[0].name} judge different translations; merge only those of one pair.`);
    }
    const verdicts = judgements.items.map(({ verdict }) => (order === "swapped" ? opposite(verdict) : verdict));
    for (const [i, { line }] of judgements.items.entries()) {
      verdictsByLine.set(line, [...(verdictsByLine.get(line) ?? []), verdicts[i]]);
    }
    return { name, ...count(verdicts) };
  });
  const sentences = [...verdictsByLine.values()].map(count);
  return {
    systems: [systems[0].name, systems[1].name],
    judges: rows,
    overall: count(sentences.map(majority)),
    agreement: agreement(sentences.map(({ first, second, tie }) => [first, second, tie])),
  };
}

function count(verdicts: readonly (Verdict | null)[]): Counts {
  const counts = { first: 0, second: 0, tie: 0, identical: 0, unjudged: 0 };
  for (const verdict of verdicts) counts[verdict ?? "unjudged"]++;
  return { ...counts, p: signTest(counts.first, counts.second) };
}

function majority({ first, second, tie, identical }: Counts): Verdict | null {
  if (identical) return "identical";
  if (first !== second) return first > second ? "first" : "second";
  return first + tie ? "tie" : null;
}

/** The four-column table, with a row of headings and a column of names before it and the sign test after. */
export function tallyTable({ systems, judges, overall }: Tally): string[][] {
  const rows = judges.length > 1 ? [...judges, { name: "By majority", ...overall }] : judges;
  return [
    ["Judge", ...systems.map((name) => `${name} better`), "No difference", "Identical", "Sign test"],
    ...rows.map((row) => [row.name, ...VERDICTS.map((verdict) => String(row[verdict])), formatPValue(row.p)]),
  ];
}

/** The result in a few sentences. */
export function tallyRemarks({ systems, judges, overall, agreement }: Tally): string[] {
  const remarks = [
    overall.p < SIGNIFICANCE_LEVEL
      ? `${systems[overall.first > overall.second ? 0 : 1]} is significantly better (${formatPValue(overall.p)}).`
      : `Neither system is significantly better (${formatPValue(overall.p)}).`,
  ];
  if (agreement) {
    const kappa = agreement.kappa === null ? "" : `; Fleiss's kappa is ${agreement.kappa.toFixed(2)}`;
    const percent = (100 * agreement.observed).toFixed(0);
    remarks.push(`On the ${agreement.items} sentences that they share, judges agree ${percent}% of the time${kappa}.`);
  }
  for (const { name, unjudged } of judges) if (unjudged) remarks.push(`${name} has ${unjudged} left to judge.`);
  return remarks;
}

import { treeSvg } from "../../formats/tree-svg.ts";
import type { Step, WordAlignment } from "../../index.ts";
import type { LanguagePair } from "../../translate/session.ts";
import { html, svg } from "../dom.ts";
import { overlaps, ruleTree, runsOf, slice, type Line, type Run } from "./analysis.ts";

/** The two sides face each other, and a span joins the words of each rule. Those of `word`'s rule stand out. */
export function drawSpans({ input, translation }: Line, languages: LanguagePair, word?: WordAlignment): HTMLElement {
  const { source, target } = runsOf(translation);
  const pointed = word && target.find((run) => overlaps(run, word.target))?.step;
  const classOf = (step: Step): string => (step === pointed ? `${step.kind} pointed` : step.kind);
  const bank = (runs: Run[], text: string, lang: string): HTMLElement =>
    html("div", { lang }, ...runs.map((run) => html("span", { class: classOf(run.step) }, slice(text, run))));

  // Each bank shares the same height equally among its runs, so nothing has to be measured.
  const middle = (runs: Run[], run: Run): number => (100 * (runs.indexOf(run) + 0.5)) / runs.length;
  const links = target.flatMap((to) => source.filter(({ step }) => step === to.step).map((from) => ({ from, to })));
  const spans = links.map(({ from, to }) => {
    const [left, right] = [middle(source, from), middle(target, to)];
    return svg("path", { class: classOf(to.step), d: `M0 ${left}C50 ${left} 50 ${right} 100 ${right}` });
  });
  const spoken = links.map(({ from, to }) => `${slice(input, from)} → ${slice(translation.text, to)}`);
  return html(
    "div",
    { class: "spans", role: "img", "aria-label": spoken.join("; ") },
    bank(source, input, languages.sourceLanguage),
    html("div", {}, svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...spans)),
    bank(target, translation.text, languages.targetLanguage),
  );
}

/** How the rules nest. Undefined if none lies within another, as in a word or phrase system. */
export function drawTree({ input, translation }: Line): Element | undefined {
  if (translation.derivation.every(({ depth }) => depth === 0)) return undefined;
  return new DOMParser().parseFromString(treeSvg(ruleTree(input, translation)), "image/svg+xml").documentElement;
}

import { html } from "hono/html";
import type { ComparedScore, ComparedSystem, Comparison, Example } from "../compare.ts";
import { METRICS, formatScore, type MetricName } from "../metrics.ts";
import { renderPage, sentence, type Html } from "../page.ts";
import { SIGNIFICANCE_LEVEL, formatPValue } from "../significance.ts";
import { markDifferences } from "./differences.ts";
import { linePlot, seriesColor } from "./plot.ts";
import { conclusion, formatDifference, formatInterval } from "./summary.ts";

const STYLE = `
td { white-space: nowrap; }
tbody th { min-width: 9rem; overflow-wrap: anywhere; }
small { display: block; color: var(--faint); font-size: 0.78rem; font-weight: 400; }
.better { color: var(--good); font-weight: 600; }
.worse { color: var(--bad); font-weight: 600; }
.swatch { display: inline-block; width: 0.65rem; height: 0.65rem; margin-right: 0.45rem; border-radius: 50%; }
.legend { display: flex; flex-wrap: wrap; gap: 0.2rem 1.1rem; margin: 0 0 1rem; padding: 0; list-style: none; }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)); gap: 1rem; }
figure { margin: 0; padding: 0.75rem; }
figcaption, summary { font-weight: 600; }
svg { display: block; width: 100%; }
svg text { fill: var(--faint); font-size: 11px; }
svg line { stroke: var(--rule); }
polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
circle { fill: currentColor; }
.series[data-system="0"] polyline { stroke-dasharray: 5 4; }
.legend:has(:hover, :focus) + .plots .series { opacity: 0.12; }
details { margin-top: 0.75rem; }
summary { padding: 0.75rem 1rem; cursor: pointer; border-radius: 10px; }
summary span:last-child { margin-left: 0.5rem; color: var(--faint); font-weight: 400; }
h3 { margin: 0; padding: 0.6rem 1rem; border-top: 1px solid var(--rule); font-size: 0.9rem; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.2rem 1rem; margin: 0; padding: 0.8rem 1rem; }
details dl { grid-template-columns: 7.5rem 1fr; border-top: 1px solid var(--rule); }
dt { color: var(--faint); font-size: 0.85rem; line-height: 1.85; font-variant-numeric: tabular-nums; }
dd { margin: 0; min-width: 0; }
del, ins { border-radius: 3px; text-decoration: none; }
del { background: var(--bad-wash); border-bottom: 2px dotted var(--bad); }
ins { background: var(--good-wash); border-bottom: 2px solid var(--good); }
code { font-size: 0.82rem; overflow-wrap: anywhere; }
`;

/** One HTML document that loads nothing and runs no script. */
export function comparisonReport(comparison: Comparison): string {
  const { sentences, systems, metrics } = comparison;
  const spotlight = (_: unknown, index: number): string =>
    `.legend:has([data-system="${index}"]:is(:hover, :focus)) + .plots .series[data-system="${index}"] { opacity: 1; }`;
  const body = html`<h1>Translation comparison</h1>
    <p class="note">${systems.length} systems on ${sentences} sentences. The baseline is ${systems[0].name}.</p>
    ${scoreTable(comparison)} ${lengthPlots(comparison)} ${examples(comparison)}
    <h2>Signatures</h2>
    <p class="note">Scores from elsewhere are comparable only if these settings agree.</p>
    <dl class="card">
      ${metrics.map(
        ({ name, signature }) =>
          html`<dt>${METRICS[name].label}</dt>
            <dd><code>${signature}</code></dd>`,
      )}
    </dl>`;
  return renderPage("Translation comparison", STYLE + systems.map(spotlight).join("\n"), body);
}

function metricHeading(metric: MetricName): string {
  return `${METRICS[metric].label} ${METRICS[metric].lowerIsBetter ? "↓" : "↑"}`;
}

function systemLabel({ name }: ComparedSystem, index: number): Html {
  return html`<span class="swatch" style="background: ${seriesColor(index)}"></span>${name}`;
}

function scoreTable({ systems, metrics, samples, sentences }: Comparison): Html {
  const rows = systems.map(
    (system, index) =>
      html`<tr>
        <th scope="row">${systemLabel(system, index)}${index === 0 && html`<small>baseline</small>`}</th>
        ${metrics.map(({ name }) => scoreCell(name, system.scores[name] as ComparedScore))}
        <td>
          <b>${system.untranslated}</b
          ><small>${((100 * system.untranslated) / sentences).toFixed(1)}% of outputs</small>
        </td>
      </tr>`,
  );
  return html`<h2>Scores</h2>
    <p class="note">
      Under each score are its 95% confidence interval and its difference from the baseline, from ${samples} paired
      bootstrap samples. A difference is called better or worse if p is below ${SIGNIFICANCE_LEVEL}. The last column
      counts the outputs that still contain a word of the source language.
    </p>
    <div class="card scroll" tabindex="0" role="region" aria-label="Scores">
      <table>
        <thead>
          <tr>
            <th scope="col">System</th>
            ${metrics.map(({ name }) => html`<th scope="col">${metricHeading(name)}</th>`)}
            <th scope="col">Untranslated ↓</th>
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>`;
}

function scoreCell(metric: MetricName, { score, interval, difference }: ComparedScore): Html {
  const verdict = difference && conclusion(metric, difference);
  const change =
    difference &&
    html`<small class="${verdict}" title="95% interval: ${formatInterval(metric, difference.interval)}">
        ${formatDifference(metric, difference.value)} ${verdict}
      </small>
      <small>${formatPValue(difference.p)}</small>`;
  return html`<td><b>${formatScore(metric, score)}</b><small>${formatInterval(metric, interval)}</small>${change}</td>`;
}

function lengthPlots({ systems, metrics, lengths }: Comparison): Html {
  const categories = lengths.map(({ shortest, longest }) => [...new Set([shortest, longest])].join("–"));
  const plots = metrics.map(({ name: metric }) => {
    const series = systems.map(({ name, scores }) => ({ name, values: (scores[metric] as ComparedScore).byLength }));
    const title = `${METRICS[metric].label} by sentence length`;
    return html`<figure class="card">
      <figcaption>${metricHeading(metric)}</figcaption>
      ${linePlot(title, categories, series, (score) => formatScore(metric, score))}
    </figure>`;
  });
  return html`<h2>By sentence length</h2>
    <p class="note">
      Sentences are grouped by the reference's length in words, or in characters where words are not spaced. The groups
      have ${lengths.map(({ sentences }) => sentences).join(", ")} sentences. Point at a name, or tab to it, to pick out
      its line.
    </p>
    <ul class="legend">
      ${systems.map((system, i) => html`<li tabindex="0" data-system="${i}">${systemLabel(system, i)}</li>`)}
    </ul>
    <div class="plots">${plots}</div>`;
}

function examples({ systems, metrics: [{ name: metric }], sentences }: Comparison): Html {
  const list = (title: string, style: string, items: Example[]): Html | false =>
    items.length > 0 &&
    html`<h3 class="${style}">${title}</h3>
      ${items.map((item) => example(metric, item))}`;
  const sections = systems.slice(1).map(
    (system, index) =>
      html`<details class="card" ${index === 0 && "open"}>
        <summary>
          ${systemLabel(system, index + 1)} <span>differs from the baseline on ${system.changed} of ${sentences}</span>
        </summary>
        ${list("Greatest gains", "better", system.gains)} ${list("Greatest losses", "worse", system.losses)}
      </details>`,
  );
  return html`<h2>Sentences that differ most</h2>
    <p class="note">
      By the change in sentence ${METRICS[metric].label}, weighted by length. Marked are the words that
      <del>only the baseline</del> or <ins>only the system</ins> has.
    </p>
    ${sections}`;
}

function example(metric: MetricName, { line, source, references, baseline, system }: Example): Html {
  const [before, after] = markDifferences(baseline.text, system.text);
  const row = (label: string, content: Parameters<typeof sentence>[0]): Html =>
    html`<dt>${label}</dt>
      <dd>${sentence(content)}</dd>`;
  return html`<dl>
    ${row(`Line ${line}`, source ?? "")} ${references.map((reference) => row("Reference", reference))}
    ${row(`Baseline ${formatScore(metric, baseline.score)}`, before)}
    ${row(`System ${formatScore(metric, system.score)}`, after)}
  </dl>`;
}

import { html } from "hono/html";
import type { Html } from "../page.ts";

const WIDTH = 360;
const HEIGHT = 220;
const MARGIN = { left: 40, right: 8, top: 10, bottom: 26 };
const GOLDEN_ANGLE = 137.5;

export interface Series {
  name: string;
  values: number[];
}

/** The baseline is drawn in ink, and the others in hues that stay far apart however many there are. */
export function seriesColor(index: number): string {
  return index ? `oklch(var(--line-lightness) 0.16 ${(index * GOLDEN_ANGLE + 115) % 360})` : "var(--ink)";
}

/** One line for each series, over named categories. */
export function linePlot(title: string, categories: string[], series: Series[], format: (n: number) => string): Html {
  const ticks = roundTicks(series.flatMap(({ values }) => values));
  const [bottom, top] = [ticks[0], ticks[ticks.length - 1]];
  const x = (category: number): string =>
    (MARGIN.left + ((category + 0.5) * (WIDTH - MARGIN.left - MARGIN.right)) / categories.length).toFixed(1);
  const y = (value: number): string =>
    (MARGIN.top + ((top - value) * (HEIGHT - MARGIN.top - MARGIN.bottom)) / (top - bottom)).toFixed(1);

  const grid = ticks.map(
    (tick) =>
      html`<line x1="${MARGIN.left}" x2="${WIDTH - MARGIN.right}" y1="${y(tick)}" y2="${y(tick)}" />
        <text x="${MARGIN.left - 6}" y="${y(tick)}" dy="0.35em" text-anchor="end">${tick}</text>`,
  );
  const labels = categories.map(
    (name, i) => html`<text x="${x(i)}" y="${HEIGHT - 6}" text-anchor="middle">${name}</text>`,
  );
  const lines = series.map(({ name, values }, index) => {
    const points = values.map(
      (value, i) => html`<circle cx="${x(i)}" cy="${y(value)}" r="3"><title>${name}: ${format(value)}</title></circle>`,
    );
    return html`<g class="series" data-system="${index}" style="color: ${seriesColor(index)}">
      <polyline points="${values.map((value, i) => `${x(i)},${y(value)}`).join(" ")}" />${points}
    </g>`;
  });
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}">${grid}${labels}${lines}</svg>`;
}

/** Two to seven round numbers that enclose the values. */
function roundTicks(values: number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const span = high - low || high || 1;
  const [mantissa, exponent] = (span / 5).toExponential().split("e");
  const step = Number(`${[1, 2, 5].find((round) => Number(mantissa) <= round) ?? 10}e${exponent}`);
  const first = Math.floor(low / step);
  const length = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(8)));
}

import type { Translation } from "../../index.ts";
import { button, html } from "../dom.ts";

const MOST_SHOWN = 5;

/** A line's best translations with their scores. The one in use is always among them. */
export function alternativesList(
  translations: readonly Translation[],
  current: Translation,
  language: string,
  choose: (translation: Translation) => void,
): HTMLElement {
  const isCurrent = ({ text }: Translation): boolean => text === current.text;
  const items = translations
    .filter((translation, rank) => rank < MOST_SHOWN || isCurrent(translation))
    .map((translation) => {
      const text = html("span", { lang: language, dir: "auto" }, translation.text);
      const score = html("small", { title: "The model's score" }, translation.score.toFixed(2).replace("-", "−"));
      const choice = button({ "aria-pressed": String(isCurrent(translation)) }, () => choose(translation), text, score);
      return html("li", {}, choice);
    });
  return html("ol", { class: "alternatives" }, ...items);
}

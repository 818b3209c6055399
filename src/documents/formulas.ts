// A superscript or a subscript that was parted from its base would change a value: 10<sup>2</sup>, H<sub>2</sub>O.
import { joinStrings, textOf, type Content, type Part } from "./tree.ts";

/** A number, a unit or variable, or a chemical symbol. After any other word, a superscript is a footnote. */
const BASE = /(?<![\w.,])(?:[\d.,]{0,24}\d ?[A-Za-z]{0,2}|[A-Za-z]{1,2}|(?:[A-Z][a-z]?){1,8})$/;
const SCRIPT = /^[-+−\w.]{1,5}$/;
const REST = /^(?:[A-Z][a-z]?){1,8}(?![a-z])/;

/** Makes one word of each formula among a part's children. The function that it returns takes them apart again. */
export function fuseFormulas(parent: Part): () => void {
  const formulas = new Set<Content>();
  const fused: Content[] = [];
  for (const child of joinStrings(parent.children)) {
    const last = fused.at(-1);
    const formula = last && formulas.has(last) ? (last as Part) : undefined;
    if (typeof child === "string") {
      const rest = (formula && REST.exec(child)?.[0]) ?? "";
      formula?.children.push(rest);
      if (rest !== child) fused.push(child.slice(rest.length));
      continue;
    }
    const isScript = child.clings && SCRIPT.test(textOf(child));
    const base = isScript && typeof last === "string" ? BASE.exec(last.slice(-32))?.[0] : undefined;
    if (isScript) keep(child);
    if (isScript && formula) formula.children.push(child);
    else if (base) {
      const word: Part = { role: "word", open: "", close: "", children: [base, child], isKept: true };
      formulas.add(word);
      fused.splice(-1, 1, (last as string).slice(0, -base.length), word);
    } else fused.push(child);
  }
  parent.children = fused;
  return () => {
    parent.children = parent.children.flatMap((child) => (formulas.has(child) ? (child as Part).children : [child]));
  };
}

function keep(part: Part): void {
  part.isKept = true;
  for (const child of part.children) if (typeof child !== "string") keep(child);
}

// Cuts tokens into passages that are analysed one at a time, and folds up what stands in brackets.
import { createToken, type Token } from "./tokens.ts";

/** No analysis sees more tokens than this, which keeps time linear and recursion shallow for any input. */
const LONGEST_PASSAGE = 200;

/** Cuts at the last pause before the limit, if there is one. */
export function cutLongInput(tokens: Token[]): Token[][] {
  const pieces: Token[][] = [];
  let from = 0;
  while (tokens.length - from > LONGEST_PASSAGE) {
    const window = tokens.slice(from, from + LONGEST_PASSAGE);
    const pause = window.findLastIndex(({ category }) => category === "stop" || category === "comma");
    const length = pause < LONGEST_PASSAGE / 2 ? LONGEST_PASSAGE : pause + 1;
    pieces.push(window.slice(0, length));
    from += length;
  }
  return [...pieces, tokens.slice(from)];
}

/** Makes one token of each outermost pair of brackets. A bracket without a partner is only a symbol. */
export function foldBrackets(tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  const opened: number[] = [];
  for (const token of tokens) {
    const isQuote = token.text === '"';
    const closes = isQuote ? result[opened.at(-1) ?? -1]?.text === '"' : token.category === "close";
    const from = closes ? opened.pop() : undefined;
    if (from === undefined) {
      const opens = token.category === "open" || isQuote;
      if (opens) opened.push(result.length);
      result.push(opens || closes ? { ...token, category: "symbol" } : token);
    } else {
      const inside = [...result.splice(from), token];
      result.push({ ...createToken(inside[0].text + token.text, "bracketed", inside[0].start, token.end), inside });
    }
  }
  return result;
}

export const isAside = (token: Token | undefined): boolean =>
  token?.inside !== undefined && !/^[「『"《]/.test(token.text);

/** Splits after full stops, and between two quotations that are turns of a dialogue. */
export function splitPassages(tokens: readonly Token[]): Token[][] {
  const passages: Token[][] = [[]];
  tokens.forEach((token, at) => {
    passages[passages.length - 1].push(token);
    const next = tokens.at(at + 1);
    const isTurn = token.inside && next?.inside && !isAside(next) && passages[passages.length - 1].length === 1;
    const stops = token.category === "stop" && next?.category !== "stop" && next?.category !== "particle";
    if (next && (stops || isTurn)) passages.push([]);
  });
  return passages;
}

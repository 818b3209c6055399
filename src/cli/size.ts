import { InvalidArgumentError } from "commander";

const PREFIXES = ["", "k", "m", "g"];

/** The bytes in a size such as 500000, 1.5MB or 64MiB. */
export function parseSize(text: string): number {
  const match = /^(\d+(?:\.\d+)?) ?(?:([kmg])(i?))?b?$/.exec(text.toLowerCase());
  if (!match) throw new InvalidArgumentError("Give a size such as 10MB.");
  const [, amount, prefix = "", binary] = match;
  return Math.round(Number(amount) * (binary ? 1024 : 1000) ** PREFIXES.indexOf(prefix));
}

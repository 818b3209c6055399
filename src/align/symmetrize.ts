import { Engine } from "../engine/engine.ts";
import { InputError } from "../engine/errors.ts";
import { checkChoice } from "../engine/options.ts";
import type { Runtime } from "../engine/runtime.ts";
import { sequenceCount, type Sequences } from "../engine/sequences.ts";
import { linkSource, linkTarget } from "../formats/links.ts";
import { MAX_WORDS } from "./align.ts";
import { SYMMETRIZATIONS, type Symmetrization } from "./recipes.ts";

/** Combines the links of two directions, from any aligner. Both are written source first. */
export async function symmetrize(
  runtime: Runtime,
  forward: Sequences,
  reverse: Sequences,
  method: Exclude<Symmetrization, "posterior"> = "grow-diag-final-and",
): Promise<Sequences> {
  checkChoice(
    "method",
    method,
    SYMMETRIZATIONS.filter((name) => name !== "posterior"),
  );
  const [pairs, others] = [sequenceCount(forward), sequenceCount(reverse)];
  if (pairs !== others) throw new InputError(`One direction has ${pairs} pairs but the other has ${others}.`);
  const isStray = (link: number): boolean => link < 0 || Math.max(linkSource(link), linkTarget(link)) >= MAX_WORDS;
  if (forward.items.some(isStray) || reverse.items.some(isStray)) {
    throw new InputError(`A link lies outside the ${MAX_WORDS} words that a sentence may have.`);
  }
  const engine = await Engine.start(runtime, "align", { threads: 1 });
  const { kernels, arena } = engine;
  const directions = [engine.putSequences(arena, forward), engine.putSequences(arena, reverse)] as const;
  return engine.getSequences(kernels.symmetrizeLinks(arena, ...directions, SYMMETRIZATIONS.indexOf(method)));
}

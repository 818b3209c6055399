import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Sequences } from "./sequences";

/** Joins two lists from the host. The result serves as Sequences of any item type. */
export function createSequences(arena: Arena, items: List<i32>, starts: List<i32>): Sequences<i32> {
  return Sequences.of<i32>(arena, items, starts);
}

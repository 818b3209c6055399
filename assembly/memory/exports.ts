// Every module exports these, for src/engine.
import { Arena } from "./arena";
import { List, Storage } from "./list";

export function createArena(): Arena {
  return Arena.create();
}

export function resetArena(arena: Arena): void {
  arena.reset();
}

export function destroyArena(arena: Arena): void {
  arena.destroy();
}

/** A List of `length` uncleared items, for the host to fill. */
export function createList(arena: Arena, length: i32, itemBytes: i32): Storage {
  const list = arena.makeUncleared<List<u8>>();
  list.initialize(arena, length, itemBytes);
  return list;
}

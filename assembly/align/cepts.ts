import { Arena } from "../memory/arena";
import { Span } from "../memory/span";
import { EMPTY, Grid } from "./grid";

/** Ends a cept's list of words. It lies past any position. */
export const END = 0x7fff;

/** One alignment, seen from both sides. The cept of e_i is the ascending list of the words that it generates. */
@unmanaged
@final
export class Cepts {
  grid: Grid;
  /** a_j */
  links: Span<i32>;
  /** φ_i */
  fertilities: Span<i32>;
  /** By i, the first word of its cept; by j, the next word in the same cept. */
  heads: Span<i32>;
  next: Span<i32>;
  /** A bit for each word, as working space for IBM 5. */
  vacancies: Span<u32>;

  /** Links each word as the grid's posteriors suggest. */
  static create(arena: Arena, grid: Grid): Cepts {
    const cepts = arena.makeUncleared<Cepts>();
    cepts.grid = grid;
    cepts.links = arena.unclearedSpan<i32>(grid.generatedLength);
    cepts.next = arena.unclearedSpan<i32>(grid.generatedLength);
    cepts.fertilities = arena.span<i32>(grid.givenLength + 1);
    cepts.heads = arena.unclearedSpan<i32>(grid.givenLength + 1);
    cepts.heads.fill(END, grid.givenLength + 1);
    cepts.vacancies = arena.unclearedSpan<u32>((grid.generatedLength >> 5) + 1);
    for (let j = grid.generatedLength - 1; j >= 0; j--) cepts.add(j, grid.bestLink(j));
    return cepts;
  }

  move(j: i32, i: i32): void {
    const old = this.links[j];
    const slot = this.slotFor(j, old);
    slot[0] = this.next[j];
    this.fertilities[old]--;
    this.add(j, i);
  }

  /** Steps to the next alignment like an odometer, and says whether that did not wrap round to the first. */
  advance(): bool {
    for (let j = 0; j < this.grid.generatedLength; j++) {
      this.move(j, (this.links[j] + 1) % (this.grid.givenLength + 1));
      if (this.links[j] != EMPTY) return true;
    }
    return false;
  }

  /** The nearest word before e_i that generates anything, or EMPTY. */
  @inline previous(i: i32): i32 {
    do i--;
    while (i != EMPTY && !this.fertilities[i]);
    return i;
  }

  /** The mean position of a cept's words, counted from 1 and rounded up; 0 for the start of the sentence. */
  @inline center(i: i32): i32 {
    if (i == EMPTY) return 0;
    const fertility = this.fertilities[i];
    if (fertility == 1) return this.heads[i] + 1;
    let sum = 0;
    for (let j = this.heads[i]; j != END; j = this.next[j]) sum += j + 1;
    return (sum + fertility - 1) / fertility;
  }

  @inline private add(j: i32, i: i32): void {
    const slot = this.slotFor(j, i);
    this.next[j] = slot[0];
    slot[0] = j;
    this.links[j] = i;
    this.fertilities[i]++;
  }

  /** The place in cept i's list that holds the first word from j on. */
  @inline private slotFor(j: i32, i: i32): Span<i32> {
    let slot = this.heads.from(i);
    while (slot[0] < j) slot = this.next.from(slot[0]);
    return slot;
  }
}

import { Arena } from "../memory/arena";
import { SectionReader, SectionWriter } from "../memory/section";
import { Span } from "../memory/span";
import { Cepts, END } from "./cepts";
import { BOUNDARY, Jumps } from "./jumps";
import { Model } from "./model";
import { Positions } from "./positions";

/** IBM 3's share of the uniform distribution, as in GIZA++. */
const UNIFORM_SHARE: f64 = 0.2;

/** Where IBM models 3, 4 and 5 put the words of each cept (Brown et al. 1993, sections 4.4 to 4.7). */
@unmanaged
@final
export class Distortion {
  private last: Model;
  private absolute: Positions;
  /** d₁ and d₍>1₎ of IBM 4, over positions, and of IBM 5, over vacancies. */
  private headJumps: Jumps;
  private tailJumps: Jumps;
  private headVacancies: Jumps;
  private tailVacancies: Jumps;

  /** Has the tables of the models up to `last`. */
  static create(arena: Arena, last: Model, longest: i32, lanes: i32): Distortion {
    const distortion = arena.make<Distortion>();
    distortion.last = last;
    distortion.absolute = Positions.create(arena, lanes);
    if (last < Model.Ibm4) return distortion;
    distortion.headJumps = Jumps.create(arena, longest, lanes);
    distortion.tailJumps = Jumps.create(arena, longest, lanes);
    if (last < Model.Ibm5) return distortion;
    distortion.headVacancies = Jumps.create(arena, longest, lanes);
    distortion.tailVacancies = Jumps.create(arena, longest, lanes);
    return distortion;
  }

  read(reader: SectionReader): void {
    if (this.last == Model.Ibm3) this.absolute.table.read(reader);
    for (let model = Model.Ibm4; model <= this.last; model++) {
      this.heads(model).read(reader);
      this.tails(model).read(reader);
    }
  }

  write(writer: SectionWriter): void {
    if (this.last == Model.Ibm3) this.absolute.table.write(writer);
    for (let model = Model.Ibm4; model <= this.last; model++) {
      this.heads(model).write(writer);
      this.tails(model).write(writer);
    }
  }

  maximize(model: Model, scratch: Arena): void {
    if (model == Model.Ibm3) return this.absolute.maximize(scratch);
    this.heads(model).maximize(scratch);
    this.tails(model).maximize(scratch);
  }

  /**
   * The probability of the places of cept i, whose events gain `count`. It depends on that cept alone in IBM 3 and on
   * the one before in IBM 4. IBM 5 depends on all before it, and must visit them in order.
   */
  @inline place(model: Model, cepts: Cepts, i: i32, count: f64): f64 {
    if (model == Model.Ibm5 && i == 1) cepts.vacancies.fill(u32.MAX_VALUE, (cepts.grid.generatedLength >> 5) + 1);
    if (!cepts.fertilities[i]) return 1;
    if (model == Model.Ibm3) return this.placeAbsolutely(cepts, i, count);
    return model == Model.Ibm4 ? this.placeRelatively(cepts, i, count) : this.placeInVacancies(cepts, i, count);
  }

  /** φ! Π d(j | i, I, J) */
  private placeAbsolutely(cepts: Cepts, i: i32, count: f64): f64 {
    const choices = cepts.grid.generatedLength;
    const anchor = Positions.anchor(i - 1, cepts.grid.givenLength, choices);
    let probability: f64 = 1;
    for (let j = cepts.heads[i], k = 1; j != END; j = cepts.next[j], k++) {
      probability *=
        k * ((1 - UNIFORM_SHARE) * this.absolute.probability(choices, anchor, j) + UNIFORM_SHARE / choices);
      if (count > 0) this.absolute.count(cepts.grid.lane, choices, anchor, j, count);
    }
    return probability;
  }

  /** The head jumps from the center of the previous cept, and each further word from the one before it. */
  private placeRelatively(cepts: Cepts, i: i32, count: f64): f64 {
    const grid = cepts.grid;
    const previous = cepts.previous(i);
    let jumps = this.headJumps;
    let givenClass = grid.givenClass(previous);
    let from = cepts.center(previous);
    let probability: f64 = 1;
    for (let j = cepts.heads[i]; j != END; j = cepts.next[j]) {
      const context = Jumps.context(givenClass, grid.generatedClass(j));
      probability *= jumps.weightsIn(context)[j + 1 - from];
      if (count > 0) jumps.count(grid.lane, context, j + 1 - from, count);
      jumps = this.tailJumps;
      givenClass = BOUNDARY;
      from = j + 1;
    }
    return probability;
  }

  /** As in IBM 4, but jumps count only vacant places, and only to those that leave room for the rest of the cept. */
  private placeInVacancies(cepts: Cepts, i: i32, count: f64): f64 {
    const grid = cepts.grid;
    const vacancies = cepts.vacancies;
    let jumps = this.headVacancies;
    let from = vacantAmong(vacancies, cepts.center(cepts.previous(i)));
    let passed = 0;
    const lastChoice = vacantAmong(vacancies, grid.generatedLength) - cepts.fertilities[i] + 1;
    let probability: f64 = 1;
    for (let j = cepts.heads[i]; j != END; j = cepts.next[j]) {
      const context = Jumps.context(BOUNDARY, grid.generatedClass(j));
      const to = vacantAmong(vacancies, j + 1);
      probability *= jumps.weightsIn(context)[to - from] / jumps.mass(context, from - passed, lastChoice - passed);
      if (count > 0) jumps.count(grid.lane, context, to - from, count);
      vacancies[j >> 5] &= ~(1 << j);
      jumps = this.tailVacancies;
      from = passed = to - 1;
    }
    return probability;
  }

  private heads(model: Model): Jumps {
    return model == Model.Ibm4 ? this.headJumps : this.headVacancies;
  }

  private tails(model: Model): Jumps {
    return model == Model.Ibm4 ? this.tailJumps : this.tailVacancies;
  }
}

/** How many of the first `places` are vacant. */
function vacantAmong(vacancies: Span<u32>, places: i32): i32 {
  let count = popcnt(vacancies[places >> 5] & ((1 << places) - 1));
  for (let word = 0; word < places >> 5; word++) count += popcnt(vacancies[word]);
  return count;
}

import { Arena } from "../memory/arena";
import { SectionReader, SectionWriter } from "../memory/section";
import { Cepts } from "./cepts";
import { Diagonal } from "./diagonal";
import { FertileModels } from "./fertile";
import { Grid } from "./grid";
import { Hmm } from "./hmm";
import { inferIbm1, inferIbm2 } from "./independent";
import { Model } from "./model";
import { Neighbourhood } from "./neighbourhood";
import { Positions } from "./positions";
import { Side } from "./side";

/** IBM 3 to 5 sum exactly over a pair with no more alignments than this. */
const FEW_ALIGNMENTS: f64 = 256;

/** All that one direction knows apart from the lexicon. It has only the tables that lead to its `last` model. */
@unmanaged
@final
export class Direction {
  private last: Model;
  private positions: Positions;
  private diagonal: Diagonal;
  private hmm: Hmm;
  private fertile: FertileModels;

  static create(arena: Arena, last: Model, given: Side, generated: Side, lanes: i32): Direction {
    const direction = arena.make<Direction>();
    direction.last = last;
    if (last == Model.Ibm2) direction.positions = Positions.create(arena, lanes);
    if (last == Model.Diagonal) direction.diagonal = Diagonal.create(arena, lanes);
    if (last >= Model.Hmm) direction.hmm = Hmm.create(arena, given.longest, lanes);
    if (last >= Model.Ibm3) direction.fertile = FertileModels.create(arena, last, given, generated, lanes);
    return direction;
  }

  read(reader: SectionReader): void {
    if (this.last == Model.Ibm2) this.positions.table.read(reader);
    if (this.last == Model.Diagonal) this.diagonal.read(reader);
    if (this.last >= Model.Hmm) this.hmm.jumps.read(reader);
    if (this.last < Model.Ibm3) return;
    this.fertile.fertility.table.read(reader);
    this.fertile.distortion.read(reader);
  }

  write(writer: SectionWriter): void {
    if (this.last == Model.Ibm2) this.positions.table.write(writer);
    if (this.last == Model.Diagonal) this.diagonal.write(writer);
    if (this.last >= Model.Hmm) this.hmm.jumps.write(writer);
    if (this.last < Model.Ibm3) return;
    this.fertile.fertility.table.write(writer);
    this.fertile.distortion.write(writer);
  }

  /** Fills in a pair's posteriors under `model`, and adds up the expected counts if the grid is learning. */
  infer(model: Model, grid: Grid, scratch: Arena): void {
    if (model == Model.Ibm1) inferIbm1(grid, scratch);
    else if (model == Model.Ibm2) inferIbm2(grid, this.positions, scratch);
    else if (model == Model.Diagonal) this.diagonal.infer(grid, scratch);
    else if (model == Model.Hmm) this.hmm.infer(grid, scratch);
    else this.inferFertile(model, grid, scratch);
  }

  /** Gives one of IBM 3 to 5 its first counts, from the best links of the model before it. */
  seed(model: Model, grid: Grid, scratch: Arena): void {
    this.fertile.count(model, Cepts.create(scratch, grid), 1);
  }

  maximize(model: Model, scratch: Arena): void {
    if (model == Model.Ibm2) this.positions.maximize(scratch);
    else if (model == Model.Diagonal) this.diagonal.maximize();
    else if (model == Model.Hmm) this.hmm.jumps.maximize(scratch);
    else if (model >= Model.Ibm3) this.fertile.maximize(model, scratch);
  }

  /** The search starts from the HMM's links (Och and Ney 2003). */
  private inferFertile(model: Model, grid: Grid, scratch: Arena): void {
    const learning = grid.learning;
    grid.learning = false;
    this.hmm.infer(grid, scratch);
    grid.learning = learning;
    const cepts = Cepts.create(scratch, grid);
    if (Math.pow(grid.givenLength + 1, grid.generatedLength) <= FEW_ALIGNMENTS) this.fertile.enumerate(model, cepts);
    else Neighbourhood.infer(this.fertile, model, cepts, scratch);
  }
}

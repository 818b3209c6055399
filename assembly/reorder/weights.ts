import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { BLOCK, Matrix } from "./matrix";

/** A sentence is scored at most this many words at a time. */
export const MAX_WORDS = 100;
/** The words, between a start mark and an end mark. */
export const MAX_TOKENS = MAX_WORDS + 2;

const MAX_LAYERS = 8;
const MAX_WIDTH = 512;

/**
 * The network's shape and its matrices. Each part of the network `take`s its matrices in a fixed order, so the first
 * network that is built creates or reads them, and later ones share them.
 */
@unmanaged
@final
export class Weights {
  /** Floats that stand for a word. Each direction of a recurrent layer writes half of them. */
  width: i32;
  layers: i32;
  /** Hidden units for a pair of words. */
  pairWidth: i32;
  matrices: List<Matrix>;
  private taken: i32;
  private arena: Arena;
  private reader: SectionReader | null;

  static create(arena: Arena, width: i32, layers: i32, pairWidth: i32): Weights {
    const weights = arena.make<Weights>();
    weights.arena = arena;
    weights.width = width;
    weights.layers = layers;
    weights.pairWidth = pairWidth;
    weights.matrices = List.create<Matrix>(arena);
    return weights;
  }

  /** The matrices must be the last thing in the section. */
  static read(reader: SectionReader): Weights {
    const width = reader.number();
    const layers = reader.number();
    const pairWidth = reader.number();
    reader.require(width > 0 && width <= <u32>MAX_WIDTH && width % (2 * BLOCK) == 0 && layers <= <u32>MAX_LAYERS);
    reader.require(pairWidth > 0 && pairWidth <= <u32>MAX_WIDTH && pairWidth % BLOCK == 0);
    const weights = Weights.create(reader.arena, width, layers, pairWidth);
    weights.reader = reader;
    return weights;
  }

  write(writer: SectionWriter, scratch: Arena): void {
    writer.number(this.width);
    writer.number(this.layers);
    writer.number(this.pairWidth);
    for (let i = 0; i < this.matrices.length; i++) this.matrices[i].write(writer, scratch);
  }

  rewind(): void {
    this.taken = 0;
  }

  take(rows: i32, columns: i32): Matrix {
    if (this.taken == this.matrices.length) {
      const reader = this.reader;
      this.matrices.push(reader ? Matrix.read(reader, rows, columns) : Matrix.create(this.arena, rows, columns));
    }
    return this.matrices[this.taken++];
  }
}

import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { Span } from "../memory/span";
import { BLOCK, Matrix } from "./matrix";
import { Vectors } from "./vectors";

/** The first rows of the embeddings. Those of the tags follow, then those of classes and words. */
export enum Row {
  Unknown,
  Start,
  End,
  FirstTag,
}
export const MAX_ROWS = 1 << 16;
/** More than the numbers, lengths and padding that a lexicon adds to a section. */
export const LEXICON_HEADER_BYTES = 128;

/** Gives each word a vector: its own or else its class's, plus that of its part of speech. */
@unmanaged
@final
export class Lexicon {
  tagCount: i32;
  /** By word id. Words past its end are unknown. */
  rowOfWord: List<u16>;
  embeddings: Matrix;

  static read(reader: SectionReader): Lexicon {
    const lexicon = reader.arena.make<Lexicon>();
    const rows = reader.number();
    const width = reader.number();
    const tagCount = reader.number();
    reader.require(
      rows <= <u32>MAX_ROWS && tagCount < rows && <u32>Row.FirstTag + tagCount <= rows && width % BLOCK == 0,
    );
    const rowOfWord = reader.list<u16>();
    for (let word = 0; word < rowOfWord.length; word++) reader.require(rowOfWord[word] < rows);
    lexicon.tagCount = tagCount;
    lexicon.rowOfWord = rowOfWord;
    lexicon.embeddings = Matrix.read(reader, rows, width);
    return lexicon;
  }

  write(writer: SectionWriter, scratch: Arena): void {
    writer.number(this.embeddings.rows);
    writer.number(this.embeddings.columns);
    writer.number(this.tagCount);
    writer.list<u16>(this.rowOfWord);
    this.embeddings.write(writer, scratch);
  }

  /** Writes a row of `vectors` for the start mark, each word and the end mark. */
  embed(words: Span<i32>, tags: Span<i32>, length: i32, vectors: Span<f32>): void {
    const embeddings = this.embeddings;
    const width = embeddings.columns;
    vectors.copyFrom(embeddings.row(Row.Start), width);
    for (let i = 0; i < length; i++) {
      const vector = vectors.from((i + 1) * width);
      const isKnown = <u32>words[i] < <u32>this.rowOfWord.length;
      vector.copyFrom(embeddings.row(isKnown ? <i32>this.rowOfWord[words[i]] : Row.Unknown), width);
      if (this.tagCount && <u32>tags[i] < <u32>this.tagCount) {
        Vectors.add(vector, embeddings.row(Row.FirstTag + tags[i]), width);
      }
    }
    vectors.from((length + 1) * width).copyFrom(embeddings.row(Row.End), width);
  }
}

import { Hash } from "../collections/hash";
import { IntMap } from "../collections/int-map";
import { Packed } from "../collections/packed";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { Span } from "../memory/span";

/** A row of floats per rule, as an index into the distinct rows. It is exact; quantizing first makes it small. */
@unmanaged
@final
export class Codebook {
  private width: i32;
  private lastCode: i32;
  private rows: List<f32>;
  private codes: Packed;

  static of(arena: Arena, values: List<f32>, width: i32): Codebook {
    const codebook = arena.make<Codebook>();
    const codes = List.create<i32>(arena, values.length / width);
    const codeOfRow = IntMap.create(arena);
    codebook.rows = List.create<f32>(arena);
    for (let i = 0; i < codes.length; i++) {
      const row = values.items.from(i * width);
      codes[i] = codeOfRow.intern(Hash.sequence<u32>(changetype<Span<u32>>(row), width));
      if (codes[i] * width == codebook.rows.length) codebook.rows.append(row, width);
    }
    if (!codes.length) codebook.rows.reset(width);
    codebook.codes = Packed.of(arena, codes);
    codes.release();
    return codebook;
  }

  static read(reader: SectionReader, length: i32, width: i32): Codebook {
    const codebook = reader.arena.make<Codebook>();
    codebook.width = width;
    codebook.rows = reader.list<f32>();
    codebook.codes = Packed.read(reader);
    codebook.lastCode = codebook.rows.length / width - 1;
    reader.require(codebook.lastCode >= 0 && codebook.codes.length == length);
    for (let i = 0; i < codebook.rows.length; i++) reader.require(isFinite(codebook.rows[i]));
    return codebook;
  }

  write(writer: SectionWriter): void {
    writer.list<f32>(this.rows);
    this.codes.write(writer);
  }

  /** Equal rows have equal addresses. */
  @inline row(index: i32): Span<f32> {
    return this.rows.items.from(min<u32>(this.codes.at(index), this.lastCode) * this.width);
  }
}

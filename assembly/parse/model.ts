import { Sequences } from "../collections/sequences";
import { List } from "../memory/list";
import { SectionReader, SectionWriter } from "../memory/section";
import { MAX_CHOICES } from "./features";
import { Lexicon } from "./words";

@unmanaged
@final
export class Model {
  tagCount: i32;
  /** The runs of labels that can stand over one span, innermost first. */
  chains: Sequences<i32>;
  lexicon: Lexicon;
  taggerWeights: List<i8>;
  parserWeights: List<i8>;

  static read(reader: SectionReader, labelCount: i32): Model {
    const model = reader.arena.make<Model>();
    model.tagCount = reader.number();
    model.chains = Sequences.read<i32>(reader);
    model.lexicon = Lexicon.read(reader);
    model.taggerWeights = reader.list<i8>();
    model.parserWeights = reader.list<i8>();
    reader.require(model.tagCount > 0 && model.tagCount <= min(MAX_CHOICES, labelCount - 1));
    reader.require(model.chains.count > 0 && model.chains.count <= MAX_CHOICES);
    reader.require(model.taggerWeights.length > MAX_CHOICES && model.parserWeights.length > MAX_CHOICES);
    const labels = model.chains.items;
    for (let i = 0; i < labels.length; i++) reader.require(<u32>labels[i] < <u32>labelCount);
    return model;
  }

  write(writer: SectionWriter): void {
    writer.number(this.tagCount);
    this.chains.write(writer);
    this.lexicon.write(writer);
    writer.list<i8>(this.taggerWeights);
    writer.list<i8>(this.parserWeights);
  }
}

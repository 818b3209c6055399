import { Sequences } from "../../collections/sequences";
import { Arena } from "../../memory/arena";
import { List } from "../../memory/list";
import { Model } from "../model";
import { Sentence } from "../words";

/** Training sentences with their derivations. */
@unmanaged
@final
export class Treebank {
  model: Model;
  private text: List<u8>;
  sentences: List<Sentence>;
  derivations: Sequences<i32>;
  wordCount: i32;

  static create(arena: Arena, model: Model, text: List<u8>, derivations: Sequences<i32>): Treebank {
    const treebank = arena.make<Treebank>();
    treebank.model = model;
    treebank.text = text;
    treebank.derivations = derivations;
    treebank.sentences = treebank.copySentences(arena);
    for (let i = 0; i < derivations.count; i++) treebank.wordCount += treebank.sentences[i].length;
    return treebank;
  }

  /** Taggers that learn at the same time each need words of their own to write tags in. */
  copySentences(arena: Arena): List<Sentence> {
    const lines = Sentence.split(arena, this.text);
    const sentences = List.create<Sentence>(arena);
    for (let i = 0; i < lines.length; i++) sentences.push(Sentence.read(arena, lines[i], this.model.lexicon));
    return sentences;
  }
}

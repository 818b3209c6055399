import { ABSENT } from "../../collections/int-map";
import { RecordList } from "../../memory/list";
import { Span } from "../../memory/span";
import { ROOT } from "../../rules/rule-table";
import { Features } from "../features";
import { OptionStore } from "../option-store";
import { Sentence } from "../sentence";
import { Menu } from "./menu";

/** A stretch of the source that one phrase can translate. */
@unmanaged
@final
export class Phrase {
  end: i32;
  menu: Menu;
}

/** A sentence's phrases, and the future cost of every stretch of it (Koehn 2010, section 6.3). */
@unmanaged
@final
export class Spans {
  /** By start, then by length. */
  phrases: RecordList<Phrase>;
  firstPhraseAt: Span<i32>;
  private futures: Span<f32>;
  private stride: i32;

  static create(sentence: Sentence, features: Features, store: OptionStore): Spans {
    const arena = sentence.arena;
    const table = features.table;
    const spans = arena.make<Spans>();
    spans.phrases = RecordList.create<Phrase>(arena);
    spans.firstPhraseAt = arena.span<i32>(sentence.length + 1);
    for (let start = 0; start < sentence.length; start++) {
      let node = table.child(ROOT, sentence.words[start]);
      if (!table.hasRules(node)) spans.add(start + 1, Menu.of(sentence.copyOptions(features, start), features));
      for (let end = start + 1; node != ABSENT; end++) {
        if (table.hasRules(node)) spans.add(end, Menu.of(store.at(node), features));
        node = end < sentence.length ? table.child(node, sentence.words[end]) : ABSENT;
      }
      spans.firstPhraseAt[start + 1] = spans.phrases.length;
    }
    spans.stride = sentence.length + 1;
    spans.futures = arena.span<f32>(spans.stride * spans.stride);
    for (let start = sentence.length - 1; start >= 0; start--) spans.estimateFrom(start);
    return spans;
  }

  /** The best estimate for translating the words from `start` to `end`, whatever their context. */
  @inline future(start: i32, end: i32): f32 {
    return this.futures[start * this.stride + end];
  }

  private add(end: i32, menu: Menu): void {
    const phrase = this.phrases.add();
    phrase.end = end;
    phrase.menu = menu;
  }

  private estimateFrom(start: i32): void {
    const futures = this.futures.from(start * this.stride);
    futures.from(start + 1).fill(-Infinity, this.stride - start - 1);
    for (let i = this.firstPhraseAt[start]; i < this.firstPhraseAt[start + 1]; i++) {
      const phrase = this.phrases[i];
      for (let end = phrase.end; end < this.stride; end++) {
        const estimate = phrase.menu.estimate + this.future(phrase.end, end);
        if (estimate > futures[end]) futures[end] = estimate;
      }
    }
  }
}

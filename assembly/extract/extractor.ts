import { Arena } from "../memory/arena";
import { RecordList } from "../memory/list";
import { Grammar } from "../rules/rule";
import { Bitext } from "./bitext";
import { Draft, Occurrence } from "./draft";
import { findGappedRules, spellGappedRule } from "./gapped";
import { findPhrases, spellPhrase } from "./phrases";
import { TreeRules, spellTreeRule } from "./tree-rules";
import { findWords, spellWord } from "./words";

/** All that differs between the systems' training: which rules a sentence pair yields. One serves one thread. */
@unmanaged
@final
export class Extractor {
  private bitext: Bitext;
  private grammar: Grammar;
  private maxLength: i32;
  private phrases: RecordList<Occurrence>;
  private treeRules: TreeRules;
  private draft: Draft;

  static create(arena: Arena, bitext: Bitext, grammar: Grammar, maxLength: i32): Extractor {
    const extractor = arena.make<Extractor>();
    extractor.bitext = bitext;
    extractor.grammar = grammar;
    extractor.maxLength = maxLength;
    extractor.phrases = RecordList.create<Occurrence>(arena);
    extractor.treeRules = TreeRules.create(arena, bitext, maxLength);
    extractor.draft = Draft.create(arena);
    return extractor;
  }

  find(pair: i32, found: RecordList<Occurrence>): void {
    if (this.grammar == Grammar.Word) findWords(this.bitext, pair, found);
    else if (this.grammar == Grammar.Phrase) findPhrases(this.bitext, pair, this.maxLength, found);
    else if (this.grammar == Grammar.Tree) this.treeRules.find(pair, found);
    else findGappedRules(this.bitext, pair, this.maxLength, this.phrases, found);
  }

  /** The draft holds until the next call. */
  spell(occurrence: Occurrence): Draft {
    const draft = this.draft;
    draft.clear();
    if (this.grammar == Grammar.Word) spellWord(this.bitext, occurrence, draft);
    else if (this.grammar == Grammar.Phrase) spellPhrase(this.bitext, occurrence, draft);
    else if (this.grammar == Grammar.Tree) spellTreeRule(this.bitext, occurrence, draft);
    else spellGappedRule(this.bitext, occurrence, draft);
    return draft;
  }
}

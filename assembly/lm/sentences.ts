import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Records } from "../memory/span";
import { SENTENCE_END, UNKNOWN_WORD } from "../text/vocabulary";
import { QueryBatch } from "./batch";
import { LanguageModel } from "./model";

/** Sentences that advance together, a word at a time, so that their queries can be answered together. */
const ABREAST = 128;

/** The host reads these as three numbers a sentence. */
@unmanaged
class SentenceScore {
  logProbability: f64;
  unknownWords: f64;
  /** The part of `logProbability` that is due to unknown words. */
  unknownLogProbability: f64;
}

@unmanaged
class Cursor {
  sentence: i32;
  position: i32;
  state: i32;
}

/** A SentenceScore for each sentence, from its start marker up to and including its end marker. */
export function scoreSentences(arena: Arena, model: LanguageModel, text: Sequences<i32>): List<f64> {
  const results = List.create<f64>(arena, text.count * <i32>(offsetof<SentenceScore>() / sizeof<f64>()));
  const scores = changetype<Records<SentenceScore>>(results.items);
  const cursors = arena.records<Cursor>(ABREAST);
  const batch = QueryBatch.create(arena, model, ABREAST);
  let active = 0;
  for (let started = 0; started < text.count || active > 0;) {
    for (; active < ABREAST && started < text.count; active++, started++) {
      const cursor = cursors[active];
      cursor.sentence = started;
      cursor.position = 0;
      cursor.state = model.sentenceStart;
    }
    for (let i = 0; i < active; i++) {
      const cursor = cursors[i];
      const atEnd = cursor.position == text.lengthOf(cursor.sentence);
      batch.ask(i, cursor.state, atEnd ? SENTENCE_END : text.at(cursor.sentence)[cursor.position]);
    }
    batch.answer(active);
    for (let i = active - 1; i >= 0; i--) {
      const cursor = cursors[i];
      advance(cursor, batch.words[i], batch.scored[i], scores[cursor.sentence]);
      if (cursor.position <= text.lengthOf(cursor.sentence)) continue;
      memory.copy(changetype<usize>(cursor), changetype<usize>(cursors[--active]), offsetof<Cursor>());
    }
  }
  return results;
}

function advance(cursor: Cursor, word: i32, scored: u64, score: SentenceScore): void {
  cursor.state = LanguageModel.nextState(scored);
  cursor.position++;
  score.logProbability += LanguageModel.logProbability(scored);
  if (word != UNKNOWN_WORD) return;
  score.unknownWords += 1;
  score.unknownLogProbability += LanguageModel.logProbability(scored);
}

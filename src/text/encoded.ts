import { Engine } from "../engine/engine.ts";
import type { Pointer, Runtime } from "../engine/runtime.ts";
import { concatenateSequences, type Sequences } from "../engine/sequences.ts";
import type { SectionKind } from "../model/container.ts";

export const VOCABULARY_SECTION: SectionKind = { kind: "vocabulary", version: 1 };

/** As in assembly/text/vocabulary.ts. */
export const WordId = { unknown: 0, sentenceStart: 1, sentenceEnd: 2, gap: 3, first: 4 } as const;

/** A whole corpus would not fit in one string. */
const LINES_PER_CALL = 50_000;

/** One language's side of a corpus, as word ids. */
export interface EncodedText extends Sequences {
  /** One more than the highest id. */
  vocabularySize: number;
}

/** Numbers the words of one language. */
export class Vocabulary {
  private readonly scratch: Pointer<"Arena">;

  private constructor(
    private readonly engine: Engine<"corpus">,
    private readonly pointer: Pointer<"Vocabulary">,
    private readonly learns: boolean,
  ) {
    this.scratch = engine.createArena();
  }

  /** An empty vocabulary, which learns every word that it encodes. */
  static async create(runtime: Runtime): Promise<Vocabulary> {
    const engine = await Engine.start(runtime, "corpus", { threads: 1 });
    return new Vocabulary(engine, engine.kernels.createVocabulary(engine.arena), true);
  }

  /** A stored vocabulary, to which new words are unknown. */
  static async read(runtime: Runtime, section: Uint8Array): Promise<Vocabulary> {
    const engine = await Engine.start(runtime, "corpus", { threads: 1 });
    const pointer = engine.kernels.readVocabulary(engine.arena, engine.put(engine.arena, "u8", section));
    return new Vocabulary(engine, pointer, false);
  }

  get size(): number {
    return this.engine.kernels.vocabularySize(this.pointer);
  }

  /** Each line is words parted by ASCII spaces, and holds no line feed. */
  encode(lines: readonly string[], learn = this.learns): EncodedText {
    const { engine, scratch } = this;
    const parts: Sequences[] = [];
    for (let first = 0; first < lines.length; first += LINES_PER_CALL) {
      engine.kernels.resetArena(scratch);
      const text = engine.putText(scratch, lines.slice(first, first + LINES_PER_CALL).join("\n") + "\n");
      parts.push(engine.getSequences(engine.kernels.encodeText(scratch, this.pointer, text, learn)));
    }
    return { ...concatenateSequences(parts), vocabularySize: this.size };
  }

  /** Every word, by its id. Reserved ids are spelled as empty strings. */
  words(): string[] {
    const { engine, scratch } = this;
    engine.kernels.resetArena(scratch);
    const ids = engine.put(
      scratch,
      "i32",
      Int32Array.from({ length: this.size }, (_, id) => id),
    );
    return engine
      .getText(engine.kernels.spellWords(scratch, this.pointer, ids))
      .split("\n")
      .slice(0, -1);
  }

  /** The bytes of a VOCABULARY_SECTION. */
  write(): Uint8Array {
    this.engine.kernels.resetArena(this.scratch);
    return this.engine.get("u8", this.engine.kernels.writeVocabulary(this.scratch, this.pointer));
  }
}

// What joins a clause to a later one.
import type { Ending } from "./endings.ts";

export interface Link {
  conjunction: string;
  /** Where the English clause goes: beside its head, before it, after it, or as its object. */
  place: "coordinate" | "before" | "after" | "object";
  form?: "gerund" | "infinitive";
  /** After Minami (1974): a clause can be part only of a clause of the same or a higher rank. */
  rank: number;
  /** Whether the clause takes its tense from its head. */
  tenseless?: true;
}

export const Rank = { manner: 1, time: 2, quotation: 3, reason: 4, contrast: 5 } as const;

const link = (name: string, fields: Link, rest?: Partial<Ending>): Ending => ({ name, link: fields, ...rest });
const before = (conjunction: string, rank: number = Rank.time): Link => ({ conjunction, place: "before", rank });
const after = (conjunction: string, form?: Link["form"]): Link => ({
  conjunction,
  place: "after",
  form,
  rank: Rank.manner,
});
const beside = (conjunction: string, rank: number): Link => ({ conjunction, place: "coordinate", rank });
const object = (conjunction: string): Link => ({ conjunction, place: "object", rank: Rank.quotation });
const tenseless = (fields: Link): Link => ({ ...fields, tenseless: true });

/** The て-form, and the bare stem that stands for it in writing. */
export const SEQUENCE = link("sequence", tenseless(beside("and", Rank.manner)));
export const QUOTATION = link("quotation", object("that"));
/** A verb stem and に, before a verb of motion. */
export const PURPOSE = link("purpose", after("", "infinitive"));

export const LINKS: [pattern: string, ending: Ending][] = [
  // Coordination
  ["て|て(丁寧)|で|たり", SEQUENCE],
  ["ず", link("sequence", tenseless(beside("and", Rank.manner)), { negative: true })],
  ["し", link("addition", beside("and", Rank.reason))],
  ["だけ|ばかり|のみ で は? ない て?", link("addition", tenseless(beside("but", Rank.reason)), { adverb: "not only" })],
  ["の? で は? ない て", link("correction", tenseless(beside("but", Rank.reason)), { negative: true })],
  ["が|けど", link("contrast", beside("but", Rank.contrast))],
  ["一方 で?", link("contrast", beside("while", Rank.contrast))],

  // Reason and concession
  ["ので|から|ため|為|ためか", link("reason", beside("so", Rank.reason))],
  ["こと から", link("reason", before("because", Rank.reason))],
  ["せい|おかげ で", link("reason", before("because", Rank.reason))],
  ["以上 は?", link("reason", before("since", Rank.reason))],
  ["のに|ものの|くせに|にもかかわらず|にも関わらず", link("concession", before("although", Rank.reason))],
  ["て|で も", link("concession", tenseless(before("even if")))],
  ["として|にして も", link("concession", before("even if"))],
  ["から と いう て", link("concession", before("just because"))],

  // Condition
  [
    "ば|たら|なら|ものなら|ならば|のなら|のならば|とすれば|とするば|とするたら|ては",
    link("condition", tenseless(before("if"))),
  ],
  ["と(条件)", link("condition", tenseless(before("when")))],
  ["場合 に? は?", link("condition", before("if"))],
  ["限り|かぎり は?", link("condition", before("as long as"))],
  ["ない 限り|かぎり", link("condition", before("unless"))],

  // Time
  ["とき|頃|ころ|際 に? は|も?", link("time", tenseless(before("when")))],
  ["た ところ", link("time", before("when"), { past: true })],
  ["間|あいだ|うち|中|なか に|で? は?", link("time", tenseless(before("while")))],
  ["ない うち に", link("time", tenseless(after("before")))],
  ["前|まえ に? は?", link("time", tenseless(after("before")))],
  ["た 後|あと|のち|上|うえ で|に? は?", link("time", tenseless(before("after")))],
  ["て から は?", link("time", tenseless(after("after")))],
  ["て 以来|以降", link("time", after("since"), { past: true })],
  ["まで は?", link("time", tenseless(after("until")))],
  ["まで に は?", link("time", tenseless(after("by the time")))],
  ["た とたん|途端 に?", link("time", before("as soon as"), { past: true })],
  ["たら すぐ|すぐに", link("time", tenseless(before("as soon as")))],
  ["やいなや|や否や|なり|次第", link("time", tenseless(before("as soon as")))],
  ["たび|度|ごと に", link("time", tenseless(before("every time")))],
  [
    "に伴う|に伴うて|につれて|につれ|にしたがって|に従って|とともに|と共に|と同時に",
    link("time", tenseless(before("as"))),
  ],

  // Manner and purpose
  ["ながら|つつ も?", link("simultaneity", after("while", "gerund"))],
  ["た? まま で?", link("state", after("while", "gerund"))],
  ["ず に", link("lack", after("without", "gerund"))],
  ["ない で", link("lack", after("without", "gerund"))],
  ["こと ない", link("lack", after("without", "gerund"))],
  ["代わり|かわり に", link("substitute", after("instead of", "gerund"))],
  ["こと で|により|によって", link("means", after("by", "gerund"))],
  ["より は|も?", link("comparison", after("rather than", "gerund"))],
  ["ため|為 に は|も?", PURPOSE],
  ["に は", PURPOSE],
  ["よう に? と?", link("aim", after("", "infinitive"))],
  ["た よう に", link("likeness", after("as"), { past: true })],
  ["か の よう に", link("likeness", after("as if"))],
  ["とおり|通り|どおり に?", link("likeness", after("as"))],
  ["ほど|くらい|ぐらい に?", link("degree", tenseless(after("so much that")))],

  // Quotation
  ["と|って|なんて|とか は|も?", QUOTATION],
  ["の? か どう か を|は|が?", link("indirect question", object("if"), { question: true })],
  ["の? か と|を|は|が|も|について?", link("indirect question", object("if"), { question: true })],
  ["という|っていう|といった|との|ような|みたいな", link("apposition", object("that"))],
];

// What follows a noun: case particles, topic and focus particles, and the nouns that work as postpositions.

export interface Particle {
  /** The case that a verb's frame can claim. */
  case?: string;
  preposition?: string;
  /** Words that follow the English noun, and words that come before it. */
  after?: string;
  before?: string;
  /** What it is instead after a length of time. */
  afterDuration?: string;
  topic?: true;
  /** も, か, でも and しか, which change question words and polarity. */
  focus?: "also" | "some" | "any" | "only";
  /** Whether the phrase modifies a noun. */
  adnominal?: true;
  /** What joins the noun to the next one in a list. */
  conjunction?: string;
  comparative?: true;
}

const cases = (...particles: string[]): [string, Particle][] => particles.map((text) => [text, { case: text }]);
const prepositions = (table: Record<string, string>, rest?: Particle): [string, Particle][] =>
  Object.entries(table).map(([pattern, preposition]) => [pattern, { preposition, ...rest }]);

export const PARTICLES: [pattern: string, particle: Particle][] = [
  ...cases("が", "を", "に", "で", "へ", "と", "から", "まで"),
  ["より", { case: "より", comparative: true }],
  ["の 方|ほう が", { case: "が", comparative: true }],
  ["の", { adnominal: true }],
  ["の こと", {}],
  ["は|って|なら|とは|というのは|たら", { topic: true }],
  ["も", { focus: "also" }],
  ["か", { focus: "some" }],
  ["でも|だって", { focus: "any" }],
  ["しか", { focus: "only", before: "only" }],
  ["だけ|のみ|ばかり", { before: "only" }],
  ["さえ|すら|でさえ", { before: "even" }],
  ["こそ|なんて|なんか|ずつ|ね|よ|さ", {}],
  ["など|等", { after: "and so on" }],
  ["くらい|ぐらい|頃|ごろ|ころ|程度|前後", { before: "about" }],
  ["ほど|と同じくらい|と同じぐらい", { case: "ほど" }],
  ["の 方|ほう", {}],
  ["分|きっかり|ちょうど|あまり|余り", {}],
  ["以上", { before: "more than" }],
  ["以下|未満", { before: "less than" }],
  ["自身|自体", { after: "oneself" }],

  ["や|とか|および|及び|並びに|ならびに", { conjunction: "and" }],
  ["または|又は|あるいは|もしくは|それとも", { conjunction: "or" }],
  ["のみなるず|のみならず", { before: "not only", conjunction: "but also" }],
  ["だけ|ばかり|のみ で は? ない て?", { before: "not only", conjunction: "but also" }],
  ["で は? ない て", { before: "not", conjunction: "but" }],

  ["の? 前|まえ", { preposition: "before", afterDuration: "ago" }],
  ["の? 後|あと|のち", { preposition: "after", afterDuration: "later" }],
  ...prepositions({
    "の 上": "on",
    "の 下": "under",
    "の 中|なか": "in",
    "内|中": "in",
    "の 外": "outside",
    "の 後ろ|うしろ|裏": "behind",
    "の そば|側|傍|横|脇": "by",
    "の 隣|となり": "next to",
    "の? 近く|付近": "near",
    "の 周り|まわり|回り|周囲": "around",
    "の 向こう": "beyond",
    "の 間|あいだ": "between",
    "の うち": "of",
    "の 方|ほう へ|に": "toward",
    "の ところ|所 へ|に": "to",
    "の ため|為": "for",
    "の せい": "because of",
    "の おかげ|お陰": "thanks to",
    "の 代わり|かわり": "instead of",
    "の ほか|他": "besides",
    "の よう|みたい": "like",
    みたい: "like",
    "と 一緒|いっしょ に": "with",
    "とともに|と共に": "with",
    "と 同じように|同様|同様に": "like",
    "の? 通り|とおり|どおり": "as",
    "まで に": "by",
    出身: "from",
    "に関する 限り|かぎり": "as for",
    以内: "within",
    "以来|以降|以後": "since",
    以前: "before",
    以外: "except",
    "なし|無し|抜き で|に": "without",
    "ごと|毎 に": "for each",
    "向け|用": "for",
    "について|につくて|に関して|に関し|をめぐって": "about",
    "に対して|に対し|にたいして|に向かって|に向かうて|に向けるて": "to",
    "にとって|にとるて|にしては|にわたって|にわたり": "for",
    "として|とするて": "as",
    "において|にて": "in",
    "によると(条件)|によると|によるば|によれば|に従って|に応じるて": "according to",
    "に基づくて|に基づく|をもとに": "based on",
    "を通じて|を通して|を通すて": "through",
    "に 比べる て|と(条件)?": "compared with",
    "と 比べる て|と(条件)?": "compared with",
    "を 除く て?": "except",
    "を 受ける て?": "following",
    "に 伴う|ともなう て?": "along with",
    "に 先立つ て?": "ahead of",
    "に 際する て?": "upon",
    "に 続く て": "after",
    "に かける て": "to",
    "に 沿う て": "along",
    "に 向ける": "toward",
    "を めぐる|巡る て?": "over",
    "を 中心 に": "mainly in",
    "を 含める て?": "including",
    "を 使う て": "with",
    "あたり|当たり|につき": "per",
    "ぶり に": "for the first time in",
    "過ぎ|すぎ": "after",
    "の 際|とき": "at the time of",
    "の 件 で": "about",
    "を はじめ": "including",
    "に 加える て?": "in addition to",
    "にもかかわらず|にも関わらず": "in spite of",
  }),
  ["によって|により|によるて", { case: "によって" }],
  ...prepositions(
    {
      "に関する|についての": "about",
      に対する: "for",
      における: "in",
      による: "by",
      "を 含む": "including",
      "という|っていう": "called",
      "といった|などの": "such as",
      "の? ような|みたいな": "like",
    },
    { adnominal: true },
  ),
];

/** What a case becomes when neither the verb nor the noun says otherwise. */
export const DEFAULT_PREPOSITIONS: Record<string, string | undefined> = {
  に: "to",
  で: "in",
  へ: "to",
  と: "with",
  から: "from",
  まで: "to",
  より: "than",
  ほど: "as",
  によって: "by",
};

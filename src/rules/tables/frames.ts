// Case frames: the English verb for a predicate, and what each of its cases becomes. The lexicon's table of
// government, which is counted on training text, serves for the predicates and cases that are not here.
import { wordSet, wordTable } from "../patterns.ts";

/** "subject", "object", "recipient" (before the object), "complement" (after it), or a preposition. */
export type Role = string;

export interface Frame {
  verb?: string;
  /** The verb when there is an object, a quoted clause, or neither. */
  withObject?: string;
  withClause?: string;
  /** The verb before an infinitive made from ように. */
  withInfinitive?: string;
  modal?: string;
  /** The verb with ている, and whether it takes an object although the lexicon may not say so. */
  continuous?: string;
  transitive?: true;
  /** Who the subject or the recipient is, if the clause does not say. */
  subject?: "I" | "you" | "it";
  recipient?: "I";
  cases?: Record<string, Role | undefined>;
}

const experiencing = (verb: string, modal?: string): Frame => ({ verb, modal, cases: { が: "object", に: "subject" } });
const giving = (verb: string, rest?: Frame): Frame => ({ verb, cases: { に: "recipient" }, ...rest });
const moving = (verb: string): Frame => ({ verb, cases: { に: "to", へ: "to" } });

export const FRAMES = wordTable<Frame>({
  // Predicates that mark their object with が
  "好き すき": experiencing("like"),
  大好き: experiencing("love"),
  "嫌い きらい 大嫌い": experiencing("hate"),
  "ほしい 欲しい": experiencing("want"),
  "必要 要る": { verb: "need", cases: { が: "object", に: "for" } },
  "上手 得意": experiencing("be good at"),
  "下手 苦手": experiencing("be bad at"),
  "怖い こわい": { withObject: "be afraid of", cases: { が: "object" } },
  "分かる わかる 解る 判る": { ...experiencing("understand"), withClause: "know" },
  できる: { ...experiencing("do", "can"), continuous: "be made" },
  "いい よろしい 大丈夫 結構": { cases: { で: "subject" } },
  痛い: { verb: "hurt" },
  反対: { verb: "be against", cases: { に: "object" } },
  賛成: { verb: "be for", cases: { に: "object" } },
  "かまう 構う": { verb: "mind", transitive: true },
  "見える みえる": experiencing("see", "can"),
  "聞こえる きこえる": experiencing("hear", "can"),

  // Change and naming
  "なる 成る": { verb: "become", subject: "it", cases: { に: "complement", と: "complement" } },
  する: { verb: "do", transitive: true, cases: { に: "complement", と: "complement" } },
  やる: { verb: "do", transitive: true },
  "呼ぶ よぶ 称する": { verb: "call", cases: { と: "complement" } },
  "名付ける 名づける": { verb: "name", cases: { と: "complement" } },
  "あたる 当たる 相当する": { verb: "correspond", cases: { に: "to" } },
  就任する: { verb: "become", cases: { に: "complement" } },
  兼ねる: { verb: "double as" },
  "みなす 見なす": { verb: "regard", cases: { と: "as" } },
  "かかる 掛かる": { verb: "take", subject: "it", cases: { が: "object" } },

  // Speech and thought
  "言う いう 云う おっしゃる 申し上げる": {
    verb: "say",
    withInfinitive: "tell",
    transitive: true,
    cases: { と: "object", に: "to" },
  },
  "思う おもう 存じる": { verb: "think", transitive: true, cases: { と: "complement" } },
  申す: { verb: "be", subject: "I", cases: { と: "complement" } },
  お願いする: { verb: "like", modal: "would", transitive: true, subject: "I", cases: { で: "object" } },
  考える: { verb: "think", withObject: "think about", cases: { と: "complement" } },
  "聞く きく": { verb: "hear", continuous: "listen to", cases: { に: "from" } },
  "尋ねる たずねる 頼む 伺う": giving("ask"),
  "話す はなす": { verb: "talk", withObject: "speak", withClause: "say" },
  "教える おしえる": giving("tell"),
  "知る しる": { verb: "know", transitive: true },
  "見る みる 拝見する": { verb: "see", continuous: "look at", transitive: true },
  "持つ もつ": { verb: "have", transitive: true },
  着る: { verb: "put on", continuous: "wear", transitive: true },
  "会う あう 逢う お目にかかる": { verb: "meet", cases: { に: "object", と: "object" } },

  // Giving and receiving
  "あげる 与える 差し上げる": giving("give"),
  "くれる くださる": giving("give", { recipient: "I", subject: "you" }),
  "もらう 貰う いただく 頂く": { verb: "get", subject: "I", cases: { に: "from" } },
  貸す: giving("lend"),
  いただける: { verb: "have", modal: "can", subject: "I" },
  借りる: { verb: "borrow", cases: { に: "from" } },
  見せる: giving("show"),
  送る: giving("send"),

  // Motion
  "行く いく 参る": moving("go"),
  "来る くる": moving("come"),
  召し上がる: { verb: "eat", subject: "you" },
  "なさる いたす 致す": { verb: "do" },
});

export const EXISTENCE = wordSet("ある 有る 在る いる 居る おる いらっしゃる ござる ない");
/** Adjectives that say how much there is. */
export const AMOUNTS = wordTable({ 多い: "a lot of", 少ない: "few" });
export const MOTION = wordSet("行く いく 来る くる 出かける 帰る 戻る 出る 参る いらっしゃる");
/** What one "does" in Japanese and has in English: 青い目をしている. */
export const APPEARANCES = wordSet("顔 目 髪 形 色 声 体 足 手 肌");
/** The verb for each sensation that takes がする. */
export const SENSATIONS = wordTable({
  "音 声 物音": "hear",
  "匂い におい 臭い 香り": "notice",
  "味 頭痛 寒気 予感 感じ": "have",
});
/** Verbs before which と quotes. */
export const QUOTING = wordSet(
  "言う いう 云う 思う おもう 考える 聞く 話す 信じる 感じる 答える 書く 伝える 述べる 呼ぶ 思える 語る 分かる わかる 知る 誓う 決める 認める 叫ぶ みる 見る する",
);
/** Verbs whose topic usually belongs to the clause that they quote. */
export const OPINING = wordSet("思う おもう 思える");

/** English verbs that show a state without -ing. */
export const STATIVE_VERBS = wordSet(
  "be know have live like love want need understand believe think remember own belong resemble mean seem hope hate",
  "contain include consist depend exist lack see hear feel look cost respect desire differ suit remain say show",
  "expect keep agree",
);
/** English verbs for which ている is the state after the event. */
export const RESULTATIVE_VERBS = wordSet(
  "become die come go arrive finish end forget lose break fall change begin start decide leave stop pass disappear get",
);
/** English verbs that take -ing, a that-clause, or else an infinitive for の and こと. */
export const TAKES_GERUND = wordSet("enjoy finish stop quit avoid mind keep practice consider imagine give postpone");
export const TAKES_THAT = wordSet(
  "know understand notice realize believe think say tell hear find show mean admit prove remember hope feel confirm",
);
/** English verbs whose dropped subject is no person. */
export const IMPERSONAL_VERBS = wordSet(
  "rain snow clear happen cost depend seem look sound smell hurt mean end occur begin differ remain increase",
  "decrease decline rise fall drop grow spread change develop improve continue suit fit",
);
/** English adjectives whose dropped subject is a person. */
export const HUMAN_STATES = wordSet(
  "late ill angry ready able careful full well awake absent aware",
  "happy glad sad lonely sleepy hungry thirsty busy tired sorry afraid scared worried ashamed sure free sick bored",
);
/** English verbs that need "it" where Japanese drops the object. */
export const NEEDS_OBJECT = wordSet(
  "do like love want need buy use make take put find get keep bring have believe hate fix",
);
/** English verbs that need no "that". */
export const TAKES_BARE_CLAUSE = wordSet("think hope hear");
/** English verbs whose dropped object is the speaker or the hearer. */
export const NEEDS_PERSON = wordSet("help call contact teach forgive thank invite bother");
/** English verbs with which よく is "well" rather than "often". */
export const DONE_WELL = wordSet(
  "know understand sleep see hear listen look think work remember sell suit do study fit grow",
);

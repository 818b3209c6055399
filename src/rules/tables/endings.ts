// What follows a predicate within its clause: voice, aspect, modality, tense, polarity and mood.
// Patterns see standard plain forms (analysis/standard-forms.ts), so ない stands for ません and ぬ too.
import type { Link } from "./links.ts";

export interface Ending {
  name: string;
  /** An English verb that takes the predicate: "want to", "can", "keep -ing", "have -en". */
  verb?: string;
  voice?: "passive" | "causative";
  /** ている, whose English depends on the verb. */
  continuous?: true;
  negative?: true;
  past?: true;
  question?: true;
  mood?: "imperative" | "proposal";
  /** Words before the clause, before its verb, and after it. */
  opener?: string;
  adverb?: string;
  closer?: string;
  /** Words before an adjective, or else after the verb. */
  degree?: [beforeAdjective: string, afterVerb: string];
  /** Who the subject is, if the clause does not say. */
  subject?: "I" | "you" | "we";
  /** Who benefits from the action, if the clause does not say. */
  beneficiary?: "I";
  /** Whether the pattern counts only at the end of a sentence. */
  final?: true;
  /** Whether it counts only right after a verb in dictionary form. */
  afterPlainVerb?: true;
  link?: Link;
}

const MUST = "ない ば|と|と(条件) なる|いける|だめ ない?";
const ASKING = { question: true, subject: "you", beneficiary: "I" } as const;

export const ENDINGS: [pattern: string, ending: Ending][] = [
  // Tense and polarity
  ["た", { name: "past", past: true }],
  ["は|も? ない", { name: "negation", negative: true }],
  ["は|も する ない", { name: "negation", negative: true }],
  ["で は|も? ない", { name: "negation", negative: true }],
  ["ず", { name: "negation", negative: true, final: true }],
  ["だ|な", { name: "copula" }],
  ["で は|も? ある|ござる", { name: "copula" }],

  // Voice and potential
  ["れる|られる", { name: "passive", voice: "passive" }],
  ["せる|させる|しめる", { name: "causative", voice: "causative" }],
  [
    "せる|させる て くださる|くれる 命令?",
    { name: "asking leave", opener: "please let me", mood: "imperative", final: true },
  ],
  ["せる|させる て いただく|もらう", { name: "humble intention", subject: "I" }],
  [
    "せる|させる て いただける|もらえる ない? だろう? か?",
    { name: "asking leave", verb: "may", question: true, subject: "I" },
  ],
  ["(可能)|得る|うる", { name: "potential", verb: "can" }],
  ["こと が|は|も 可能", { name: "potential", verb: "can" }],
  ["こと が|は|も? できる", { name: "potential", verb: "can" }],
  ["かねる", { name: "potential", verb: "can", negative: true }],
  ["わけ に は|も? いく ない", { name: "potential", verb: "can", negative: true }],

  // Aspect
  ["て は|も? いる|おる|いらっしゃる", { name: "continuous", continuous: true }],
  ["ない ば いく (可能) ない", { name: "obligation", verb: "have to" }],
  ["ない で いる", { name: "negation", negative: true }],
  ["忘れる", { name: "forgetting", verb: "forget to" }],
  ["つつ ある", { name: "progressive", verb: "be -ing" }],
  ["て いる ところ|最中 だ", { name: "progressive", verb: "be -ing" }],
  ["て ばかり いる", { name: "habit", verb: "be -ing", adverb: "always" }],
  ["て ある", { name: "resulting state", voice: "passive" }],
  ["て しまう|おく|くる|いく|まいる", { name: "completion or direction" }],
  ["て も みる ない", { name: "negation", negative: true }],
  ["て みたい", { name: "desire", verb: "want to", subject: "I" }],
  ["て みる|ごらん|みせる", { name: "trying" }],
  ["た こと が|は|も? ある", { name: "experience", verb: "have -en" }],
  ["た こと が|は|も? ない", { name: "experience", verb: "have -en", adverb: "never" }],
  ["こと が|も ある", { name: "occasion", adverb: "sometimes" }],
  ["こと が|も 多い|よくある", { name: "occasion", adverb: "often" }],
  ["こと は|が ない", { name: "occasion", adverb: "never" }],
  ["た ばかり|ところ だ|な", { name: "recent past", verb: "have -en", adverb: "just" }],
  ["た もの だ", { name: "past habit", verb: "use to", past: true }],
  ["ところ だ", { name: "imminence", verb: "be about to", afterPlainVerb: true }],
  ["始める|はじめる|出す|だす", { name: "beginning", verb: "begin to" }],
  ["続ける|つづける", { name: "continuing", verb: "keep -ing" }],
  ["終わる|終える|おわる", { name: "finishing", verb: "finish -ing" }],
  ["かける", { name: "imminence", verb: "be about to" }],
  ["直す|なおす", { name: "repeating", closer: "again" }],
  ["合う|あう", { name: "reciprocal", closer: "each other" }],
  ["きる|切る|込む|まくる|がる|まま だ", { name: "intensity" }],
  ["きれる|切れる", { name: "potential", verb: "can" }],
  ["たり する", { name: "example" }],
  ["よう に|と なる", { name: "change", verb: "come to" }],
  ["ない なる", { name: "change", adverb: "no longer" }],
  ["よう に する", { name: "effort", verb: "try to" }],
  ["がち", { name: "tendency", verb: "tend to" }],
  ["傾向 が|に ある", { name: "tendency", verb: "tend to" }],
  ["すぎる|過ぎる|すぎ|過ぎ", { name: "excess", degree: ["too", "too much"] }],
  ["やすい|易い", { name: "ease", verb: "be easy to" }],
  ["にくい|づらい|がたい|難い", { name: "difficulty", verb: "be hard to" }],

  // Desire and intention
  ["たい", { name: "desire", verb: "want to", subject: "I" }],
  ["たい と 思う て? いる?", { name: "desire", verb: "would like to", subject: "I" }],
  ["たい の だ が|けど", { name: "desire", verb: "would like to", subject: "I", final: true }],
  ["たい がる て? いる?", { name: "desire", verb: "want to" }],
  ["て ほしい", { name: "desire of another", verb: "want you to", subject: "I" }],
  ["て もらう|いただく たい", { name: "desire of another", verb: "would like you to", subject: "I" }],
  ["つもり|予定", { name: "intention", verb: "be going to" }],
  ["つもり は ない", { name: "intention", verb: "intend to", negative: true }],
  ["う と 思う て? いる?", { name: "intention", verb: "be going to", subject: "I" }],
  ["う と は|も? する", { name: "attempt", verb: "try to" }],
  ["こと に する|決める", { name: "decision", verb: "decide to" }],
  ["こと に する て いる", { name: "habit", verb: "make it a rule to" }],
  ["こと に|と なる", { name: "outcome" }],
  ["こと に なる て いる", { name: "arrangement", verb: "be supposed to" }],
  ["気 に|が は? なる|なれる ない", { name: "inclination", verb: "feel like -ing", negative: true }],
  ["ふり を? する", { name: "pretence", verb: "pretend to" }],

  // Obligation and permission
  [MUST, { name: "obligation", verb: "have to" }],
  ["ない て は なる|いける|だめ ない?", { name: "obligation", verb: "must" }],
  ["ない ば|と|と(条件)", { name: "obligation", verb: "have to", final: true }],
  ["ない て は", { name: "obligation", verb: "have to", final: true }],
  ["ざる を 得る|える ない", { name: "obligation", verb: "have to" }],
  ["しか ない", { name: "obligation", verb: "have no choice but to" }],
  ["ず に は いる られる ない", { name: "compulsion", verb: "cannot help -ing" }],
  ["必要 が|も ある", { name: "necessity", verb: "need to" }],
  ["必要 は|が|も? ない", { name: "necessity", verb: "need to", negative: true, subject: "you" }],
  ["べし", { name: "advice", verb: "should", subject: "you" }],
  ["た? 方|ほう が いい", { name: "advice", verb: "should", subject: "you" }],
  ["たら|ば いい", { name: "advice", verb: "should" }],
  ["たら どう だ? か?", { name: "suggestion", opener: "why don't you", mood: "imperative", final: true }],
  ["て も? いい|よろしい|かまうない|構うない|大丈夫", { name: "permission", verb: "can", subject: "you" }],
  [
    "て も? いい|よろしい|かまうない|構うない だ|だろう? か",
    { name: "permission", verb: "may", question: true, subject: "I" },
  ],
  ["ない て も? いい", { name: "no obligation", verb: "have to", negative: true, subject: "you" }],
  ["て は いける|なる ない", { name: "prohibition", verb: "must", negative: true, subject: "you" }],
  ["て は だめ", { name: "prohibition", mood: "imperative", negative: true }],

  // Requests, commands and proposals
  ["命令|なさる命令|たまう命令", { name: "command", mood: "imperative" }],
  ["な(禁止)", { name: "prohibition", mood: "imperative", negative: true }],
  ["て? くださる 命令", { name: "request", mood: "imperative", opener: "please", beneficiary: "I" }],
  ["て ちょうだい", { name: "request", mood: "imperative", opener: "please", beneficiary: "I" }],
  ["て くれる? 命令?", { name: "request", mood: "imperative", beneficiary: "I", final: true }],
  ["ない で くださる 命令", { name: "request", mood: "imperative", opener: "please", negative: true }],
  ["ない で くれる? 命令?", { name: "request", mood: "imperative", negative: true, final: true }],
  ["て くれる|もらえる ない? だろう? か", { name: "request", verb: "can", ...ASKING }],
  ["て? くださる|いただける ない? だろう? か", { name: "request", verb: "could", ...ASKING }],
  ["う", { name: "proposal", mood: "proposal" }],
  ["う か", { name: "offer", verb: "shall", question: true, subject: "I", final: true }],

  // Giving and receiving
  ["て くれる|くださる", { name: "favour received", beneficiary: "I" }],
  ["て あげる|やる|さしあげる", { name: "favour given", subject: "I" }],
  ["て もらう|いただく", { name: "favour obtained", voice: "causative", verb: "have", subject: "you" }],
  ["て もらえる|いただける", { name: "favour obtained", verb: "can", subject: "you" }],
  [
    "て くれる|くださる|いただく|もらう? て? どうも? ありがとう ござる? た?",
    { name: "thanks", opener: "thank you for", verb: "-ing" },
  ],
  [
    "て すみません|ごめん|ごめんなさい|申し訳ない|申し訳あるない|申し訳ござるない",
    { name: "apology", opener: "I'm sorry for", verb: "-ing" },
  ],

  // Evidence and likelihood
  ["だろう", { name: "conjecture", verb: "will" }],
  ["だろう か", { name: "question", question: true, final: true }],
  ["まい", { name: "negative conjecture", verb: "will", negative: true }],
  ["かも しれるない|知れるない?", { name: "possibility", verb: "may" }],
  ["可能性 が|も ある", { name: "possibility", verb: "may" }],
  ["に 違いない|ちがいない|違うない|相違ない", { name: "certainty", verb: "must" }],
  ["見通し|見込み|模様 だ|である", { name: "forecast", verb: "be expected to" }],
  ["方針|計画 だ|である", { name: "intention", verb: "plan to", afterPlainVerb: true }],
  ["はず", { name: "expectation", verb: "should" }],
  ["はず|わけ が|は? ない", { name: "impossibility", verb: "can", negative: true }],
  ["そう", { name: "appearance", verb: "seem to" }],
  ["そう に|も も? ない", { name: "appearance", verb: "be likely to", negative: true }],
  ["らしい|みたい|ようだ", { name: "appearance", verb: "seem to" }],
  ["よう|そう に 見える|思える|みえる|思うれる", { name: "appearance", verb: "seem to" }],
  ["そう(伝聞)", { name: "hearsay", opener: "I hear" }],
  ["という", { name: "hearsay", opener: "it is said that", final: true }],
  ["と する れる て? いる?", { name: "hearsay", opener: "it is said that" }],
  ["ような? 気 が する", { name: "impression", opener: "I feel" }],
  ["と|と(条件) いい な|ね? と 思う", { name: "hope", opener: "I hope" }],
  ["と|と(条件) いい", { name: "hope", opener: "I hope" }],
  ["たら|ば いい のに|ね", { name: "wish", opener: "I wish", past: true }],
  ["たら|ば ね", { name: "wish", opener: "I wish", past: true, final: true }],
  ["ば いい た", { name: "regret", verb: "should", past: true }],
  ["て いい た", { name: "relief", opener: "I'm glad", past: true }],
  ["わけ で は ない", { name: "denial", negative: true }],
  ["と は 限る|かぎる ない", { name: "denial", negative: true, adverb: "always" }],
  ["から|ため だ|である", { name: "reason", opener: "that is because", final: true }],

  // Explanation, questions and final particles
  ["の|わけ|もの だ|である", { name: "explanation" }],
  ["の|わけ|もの だろう", { name: "conjecture" }],

  ["の? で は ない だろう? か", { name: "tentative", opener: "I think" }],
  ["の? か|かい", { name: "question", question: true, final: true }],
  ["の? だい|っけ", { name: "question", question: true, final: true }],
  ["の? かしら|かな|かね ね?", { name: "wondering", opener: "I wonder", final: true }],
  ["の|もの|もん|こと|って|じゃん", { name: "final particle", final: true }],
  ["のに", { name: "final particle", final: true }],
  ["こと だろう", { name: "conjecture", verb: "will" }],
  ["だけ|のみ だ|である", { name: "restriction", adverb: "just" }],
  ["という|っていう|って こと だ", { name: "explanation", opener: "it means", final: true }],
  ["という|っていう|って こと だ? か", { name: "confirmation", opener: "you mean", final: true }],
  ["の で は ない", { name: "prohibition", mood: "imperative", negative: true, final: true, afterPlainVerb: true }],
  ["の で は ない", { name: "explanation", negative: true }],
  ["よ|わ|ぞ|ぜ|さ", { name: "final particle" }],
  ["ね", { name: "agreement" }],
];

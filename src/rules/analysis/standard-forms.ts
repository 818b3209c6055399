// Rewrites polite, colloquial and literary forms as standard plain ones, so that the tables need list only those.
import { ADVERBS } from "../tables/adverbs.ts";
import { numberValue } from "../../text/words.ts";
import type { Lexicon } from "../lexicon.ts";
import { wordSet, wordTable } from "../patterns.ts";
import { FRAMES, QUOTING } from "../tables/frames.ts";
import { createToken, isNominal, type Token } from "./tokens.ts";

/** Function words by their dictionary form. */
const CONTRACTIONS = wordTable({
  "てる でる とる": "て いる",
  "とく どく": "て おく",
  "ちゃう じゃう ちまう じまう": "て しまう",
  てく: "て いく",
  ちゃ: "て は",
  "けれど けれども けども": "けど",
  んで: "ので",
  "なあ なぁ ねえ ねぇ": "ね",
  "ぬ ん 無い": "ない",
  "です っす や": "だ",
  "行く ゆく": "いく",
  来る: "くる",
  見る: "みる",
  頂く: "いただく",

  貰う: "もらう",
  上げる: "あげる",
  置く: "おく",
  居る: "いる",
});
/** Words that the tables spell one way wherever they stand. */
const SPELLINGS = wordTable({
  事: "こと",
  頂ける: "いただける",
  訳: "わけ",
  筈: "はず",
  "良い よい": "いい",
  無い: "ない",
  出来る: "できる",
  下さる: "くださる",
  欲しい: "ほしい",
  "駄目 ダメ": "だめ",
});
/** Auxiliaries whose inflected form is what matters. */
const AUXILIARY_FORMS = wordTable({
  "たら だら": "たら",
  なら: "なら",
  で: "で",
  な: "な",
  ず: "ず",
  ざる: "ざる",
  "なきゃ なけりゃ": "ない ば",
  じゃ: "で は",
});
const E_ROW = "えけげせてねべめれ";
const U_ROW = "うくぐすつぬぶむる";
/** Potential verbs that EDICT lists as verbs of their own. */
const LISTED_POTENTIALS = wordSet("言える 使える 持てる 休める 帰れる 聞ける 弾ける 解ける 渡れる");
const HONORIFIC_STEMS = wordTable({ "越し いで": "来る", 覧: "見る", 聞き: "尋ねる" });
const LIGHT_VERBS = wordSet("する いたす 致す なさる 申し上げる できる くださる いただく いただける 願う");

const isFunctionWord = ({ category, detail }: Token): boolean =>
  category === "auxiliary" || category === "particle" || (category !== "noun" && detail.startsWith("非自立"));

/** The lemmas that a token stands for. */
function lemmasOf(token: Token, previous: Token | undefined, tokens: readonly Token[], at: number): string {
  const [next, afterNext] = [tokens.at(at + 1), tokens.at(at + 2)];
  const { text, lemma, category, detail } = token;
  if (text === "いい" && (!next || next.category === "particle" || next.lemma === "です")) return text;
  if (category === "auxiliary") {
    if (lemma === "ます") return previous?.lemma === "て" ? "いる" : "";
    if (text === "だろ" || text === "でしょ") return "だろう";
    if (lemma === "う" && previous?.lemma === "だろう") return "";
    // ありません is the polite form of the adjective ない.
    if (lemma === "ある" && next?.text === "ませ") return "";
    const form = AUXILIARY_FORMS.get(text);
    if (form) return form;
    if (token.conjugation === "特殊・タ") return previous?.lemma === "て" ? "いる た" : "た";
  } else if (category === "particle") {
    if (detail === "接続助詞" && text === "で") return previous?.lemma === "ない" ? "で" : "て";
    if (text === "じゃ" || text === "じゃあ") return previous?.category === "verb" ? "て は" : "で は";
    if (text === "て" && tokens[at - 1]?.text === "まし" && !next) return "て(丁寧)";
    if (text === "だり") return "たり";
    const isQuoted = (QUOTING.has(next?.lemma ?? "") && next?.text !== "いい") || afterNext?.lemma === "する";
    if (
      text === "と" &&
      (detail === "接続助詞" || (previous?.lemma === "ない" && next?.category === "verb")) &&
      !isQuoted
    )
      return "と(条件)";
    if (text === "に" && next?.text === "も" && /^(?:何|なん)$/.test(previous?.text ?? "")) return "";
    if (text === "な" && detail === "終助詞") return isPlainVerb(previous) ? "な(禁止)" : "ね";
    if (text === "ん") return "の";
    if (text === "や") return text;
  } else if (category === "noun") {
    if (text === "ん") return "の";
    if (text === "時" && previous?.category !== "number") return "とき";
    if (text === "そう" && detail.startsWith("特殊")) return "そう(伝聞)";
  }
  return (
    ((isFunctionWord(token) || previous?.lemma === "て") && CONTRACTIONS.get(lemma)) || (SPELLINGS.get(lemma) ?? lemma)
  );
}

function isPlainVerb(token: Token | undefined): boolean {
  return token?.category === "verb" && token.form === "基本形" && !/^(?:ある|いる|思う|なる|できる)$/.test(token.lemma);
}

/** What a verb in -eru would be the potential of: 書く for 書ける, and 見る for the colloquial 見れる. */
export function plainFormOf(verb: string): string | undefined {
  const row = verb.length > 2 && verb.endsWith("る") ? E_ROW.indexOf(verb[verb.length - 2]) : -1;
  return row < 0 ? undefined : verb.slice(0, -2) + U_ROW[row];
}

function plainOfPotential({ lemma, conjugation, detail }: Token, lexicon: Lexicon): string | undefined {
  const plain = conjugation === "一段" && detail === "自立" && lemma !== "いただける" ? plainFormOf(lemma) : undefined;
  if (!plain || (lexicon.get("verb", lemma) && !LISTED_POTENTIALS.has(lemma))) return undefined;
  return lexicon.get("verb", plain) ? plain : undefined;
}

/** 飲む for the short causative 飲ます. */
function plainOfCausative({ lemma }: Token, lexicon: Lexicon): string | undefined {
  const ending = { ます: "む", たす: "つ", わす: "う" }[lemma.slice(-2)];
  const plain = ending && lemma.slice(0, -2) + ending;
  return plain && lexicon.get("verb", plain) ? plain : undefined;
}

function marker(lemma: string, { start, end }: Token): Token {
  return { ...createToken("", "auxiliary", start, end), lemma };
}

/** Makes one verb of a verbal noun or an honorific stem and the light verb after it: 勉強できる, お待ちください. */
function joinLightVerb(tokens: Token[], light: Token, lexicon: Lexicon): boolean {
  const last = tokens.at(-1);
  if (!last || last.word || !LIGHT_VERBS.has(light.lemma)) return false;
  if (last.text === "なく" && light.lemma === "する") {
    tokens.splice(-1, 1, { ...light, text: last.text + light.text, lemma: "なくす", start: last.start });
    return true;
  }
  const isHonorific = /^[おご御]$/.test(tokens.at(-2)?.text ?? "");
  const bare = last.text.replace(/^[おご](?=.)/, "");
  const stem = isHonorific || bare !== last.text ? (HONORIFIC_STEMS.get(bare) ?? verbOfStem(bare, lexicon)) : undefined;
  const asVerb = [last.text, bare]
    .map((noun) => `${noun}する`)
    .find((verb) => FRAMES.has(verb) || lexicon.get("verb", verb));
  const isVerbal = last.detail.includes("サ変接続") && light.lemma !== "願う";
  const lemma =
    last.category === "verb"
      ? isHonorific && (stem ?? last.lemma)
      : (HONORIFIC_STEMS.get(bare) ?? asVerb ?? stem ?? (isVerbal && `${last.text}する`));
  if (!lemma || (!isNominal(last) && last.category !== "verb" && last.category !== "adverb")) return false;
  tokens.splice(isHonorific ? -2 : -1, 2, {
    ...light,
    text: last.text + light.text,
    lemma,
    detail: "自立",
    start: last.start,
  });
  if (light.lemma === "できる") tokens.push({ ...marker("(可能)", light), form: light.form });
  else if (/^(?:くださる|いただく|いただける)$/.test(light.lemma)) tokens.push(marker("て", light), light);
  return true;
}

/** 待つ for 待ち, and 見せる for 見せ. */
export function verbOfStem(stem: string, lexicon: Lexicon): string | undefined {
  const row = "いきぎしちにびみり".indexOf(stem.slice(-1));
  return [stem.slice(0, -1) + (U_ROW[row] ?? "?"), `${stem}る`].find((verb) => lexicon.get("verb", verb));
}

/** Mends what the segmenter often gets wrong. */
function reread(token: Token, previous?: Token, next?: Token): Token {
  const { text } = token;
  if (/^(?:いただ|頂)き$/.test(text) && isNominal(previous))
    return { ...token, lemma: "いただく", category: "verb", form: "連用形" };

  if (token.category === "prefix" && ADVERBS.has(text)) return { ...token, category: "noun", detail: "副詞可能" };
  if (token.lemma === "いる" && token.conjugation.startsWith("五段")) return { ...token, lemma: "要る" };
  // 二、三日 is "two or three days".
  const [low, high] = [previous, next].map((number) =>
    number?.category === "number" ? numberValue(number.text, "ja") : undefined,
  );
  if (token.category !== "comma" || low === undefined || high !== low + 1) return token;
  return { ...token, category: "foreign", word: { text: "or", start: token.start, end: token.end } };
}

export function standardize(tokens: readonly Token[], lexicon: Lexicon): Token[] {
  const result: Token[] = [];
  tokens.forEach((given, at) => {
    const previous = result.at(-1);
    const token = reread(given, previous, tokens.at(at + 1));
    const lemmas = token.word || token.inside ? token.lemma : lemmasOf(token, previous, tokens, at);
    const plain = token.category === "verb" ? plainOfPotential(token, lexicon) : undefined;
    const coerced = tokens.at(at + 1)?.lemma === "れる" ? plainOfCausative(token, lexicon) : undefined;
    if (!lemmas) {
      // What ます leaves behind is its inflection.
      if (previous && token.lemma === "ます") previous.form = token.form;
    } else if (coerced) {
      result.push({ ...token, lemma: coerced }, marker("せる", token));
    } else if (plain) {
      result.push({ ...token, lemma: plain }, { ...marker("(可能)", token), form: token.form });
    } else if (lemmas.includes(" ") && !token.word) {
      for (const lemma of lemmas.split(" ")) result.push({ ...token, lemma, category: "auxiliary" });
    } else {
      token.lemma = lemmas;
      if (lemmas === "いい") token.category = "adjective";
      if (token.category !== "verb" || !joinLightVerb(result, token, lexicon)) result.push(token);
    }
    const next = tokens.at(at + 1);
    const isCommand = token.form.startsWith("命令") || (token.text === "くれ" && (!next || next.category === "stop"));
    if (isCommand && next?.category !== "auxiliary") result.push(marker("命令", token));
  });
  return result;
}

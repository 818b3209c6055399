import { InputError } from "../engine/errors.ts";
import type { Runtime } from "../engine/runtime.ts";
import { baseLanguage } from "../text/language.ts";
import { Field, Segmenter } from "../text/segmenter.ts";
import { loadOnce } from "./reuse.ts";
import { HAN, KANA, SOUTHEAST_ASIAN, runsOf, strip } from "./characters.ts";
import type { NamedText } from "./texts.ts";

/** As in sacreBLEU, whose ja-mecab gives the same words as ja-ipadic. */
export type TokenizerName = "13a" | "none" | "ja-ipadic" | "zh" | "char";

export interface TokenizerOptions {
  /** The language of the translations, such as "ja" or "en-GB". The default is to go by the references' script. */
  language?: string;
  /** The text is already split on spaces, and is left as it is. */
  tokenized?: boolean;
}

export interface Tokenizer {
  name: TokenizerName;
  /** False if the text is known to be in another language. */
  mayBeEnglish: boolean;
  /** Puts spaces between the words of a language written without them. Punctuation is left to the metric. */
  segment(lines: readonly string[]): readonly string[];
}

const BY_LANGUAGE: [RegExp, TokenizerName][] = [
  [/^ja$/, "ja-ipadic"],
  [/^(zh|zho|chi|cmn|yue)$/, "zh"],
  [/^(th|tha|lo|lao|my|mya|km|khm)$/, "char"],
];

/** What sacreBLEU's zh tokenizer sets apart, which in practice includes general punctuation and symbols. */
const CHINESE_CHARACTER = new RegExp(
  "[\\u2001-\\u2a6d\\u2e80-\\u2fdf\\u2ff0-\\u303f\\u3100-\\u312f\\u31a0-\\u31ef\\u3200-\\u4db5\\u4e00-\\u9fbb" +
    "\\uf900-\\ufa2d\\ufa30-\\ufa6a\\ufa70-\\ufad9\\ufe10-\\ufe1f\\ufe30-\\ufe4f\\uff00-\\uffef]",
  "g",
);

const MAY_BE_UNSPACED = /[\u0e00-\u17ff\u3005-\uffff]/;
const SAMPLE_LINES = 500;
/** Chinese may quote a little kana. */
const LEAST_KANA_SHARE = 0.05;
/** Japanese and Chinese words average under two characters, and the runs between punctuation marks over ten. */
const LONGEST_MEAN_WORD = 4;

const loadJapanese = loadOnce((runtime) => Segmenter.load(runtime));

export async function chooseTokenizer(
  runtime: Runtime,
  references: readonly string[],
  { language, tokenized }: TokenizerOptions,
): Promise<Tokenizer> {
  const code = language === undefined ? undefined : baseLanguage(language);
  const unspaced = BY_LANGUAGE.find(([codes]) => codes.test(code ?? ""))?.[1] ?? detectUnspaced(sample(references));
  const name = tokenized ? "none" : (unspaced ?? "13a");
  const mayBeEnglish = !unspaced && (code ?? "en") === "en";
  return { name, mayBeEnglish, segment: await loadSegmenter(runtime, name) };
}

/** Unsegmented text that is declared to be tokenized would score nearly nothing. */
export function checkSegmented({ name, lines }: NamedText): void {
  const text = sample(lines);
  if (!detectUnspaced(text)) return;
  const runs = text.match(runsOf(KANA + HAN)) ?? [];
  if (runs.join("").length <= LONGEST_MEAN_WORD * runs.length) return;
  throw new InputError(`The Japanese or Chinese in ${name} is not split into words; leave out --tokenized.`);
}

function sample(lines: readonly string[]): string {
  const stride = Math.ceil(lines.length / SAMPLE_LINES);
  return lines.filter((_, index) => index % stride === 0).join("\n");
}

/** Text is plainly in a script without spaces if it has more such characters than words of other letters. */
function detectUnspaced(text: string): TokenizerName | undefined {
  if (!MAY_BE_UNSPACED.test(text)) return undefined;
  const count = (ranges: string): number => text.length - text.replace(runsOf(ranges), "").length;
  const [kana, han, southeastAsian] = [KANA, HAN, SOUTHEAST_ASIAN].map(count);
  const otherWords = text.match(runsOf("A-Za-z\\xc0-\\u0dff\\uac00-\\ud7a3"))?.length ?? 0;
  if (kana + han + southeastAsian <= otherWords) return undefined;
  if (southeastAsian > kana + han) return "char";
  return kana >= LEAST_KANA_SHARE * (kana + han) ? "ja-ipadic" : "zh";
}

async function loadSegmenter(runtime: Runtime, name: TokenizerName): Promise<Tokenizer["segment"]> {
  if (name === "zh") return (lines) => lines.map((line) => strip(line).replace(CHINESE_CHARACTER, " $& "));
  if (name === "char") return (lines) => lines.map((line) => [...line].join(" "));
  if (name !== "ja-ipadic") return (lines) => lines;
  const segmenter = await loadJapanese(runtime);
  return (lines) => {
    const trimmed = lines.map(strip);
    return segmenter.mapPaths(trimmed, (path, from, to, index) => {
      let words = "";
      for (let at = from; at < to; at += Field.size) {
        words += trimmed[index].slice(path[at + Field.start], path[at + Field.end]) + " ";
      }
      return words;
    });
  };
}

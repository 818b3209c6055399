// What is carried through a translation untouched. These patterns match text as it was typed.
import { JAPANESE, LATIN } from "./characters.ts";

const URL_START = String.raw`(?<![A-Za-z\d])(?:[A-Za-z][A-Za-z\d+]{1,15}:\/\/|www\.(?=\w)|mailto:(?=\w))`;
const COMMON_DOMAINS = "com|org|net|edu|gov|info|io|dev|app|jp|uk|de|fr|cn|ru|eu";
const HOST = String.raw`(?:[A-Za-z\d-]{1,63}\.){1,5}(?:${COMMON_DOMAINS})`;
const BARE_DOMAIN = String.raw`(?<![\w.@${LATIN}-])${HOST}(?![\w@${LATIN}-]|\.\w)`;
const EMAIL = String.raw`(?<![\w.+${LATIN}-])\w[\w.+'%${LATIN}-]{0,63}@[A-Za-z\d-]{1,63}(?:\.[A-Za-z\d-]{1,63}){1,8}`;

/** Letters of the alphabets that are written with spaces. */
const ALPHABETIC = "À-\u0963\u0966-\u1fff";
const URL_BODY = String.raw`[\w~#$%&*+=@/${ALPHABETIC}-]`;
/** Japanese continues a URL only as a whole part of its path or query, and never in hiragana, as particles are. */
const URL_JAPANESE = "(?<=[/=#_])[々ァ-ヺー\u3400-\u9fff]+";
const URL_BRACKETS = String.raw`\((?:${URL_BODY}|[.,:]){0,200}\)|\[[\w:]{0,45}\]|\{\{?\w{1,64}\}\}?`;
/** Punctuation belongs to a URL only where more of the URL follows. */
const URL_REST = String.raw`(?:[.,:;!?'|]{0,3}(?:${URL_BODY}+|${URL_BRACKETS})|${URL_JAPANESE}){0,1000}`;
const URL = `(?:${URL_START}${URL_REST}|${BARE_DOMAIN}(?:(?=[/?]|:\\d)${URL_REST})?)`;

/** There is no space flag, so "50% of" is text. */
const CONVERSION = String.raw`(?:\d{1,2}\$|\(\w{1,64}\))?[-+#0]?\d{0,3}(?:\.\d{1,2})?(?:hh?|ll?|z)?[sdiufFeEgGxXocpS@]`;
/** A percent sign after a number is text. So is a rarer conversion that starts a longer word, as in "%off". */
export const PRINTF = String.raw`(?<!(?<![%$])\d)%${CONVERSION}(?:(?<=[sd@])|(?![a-z]))|%%|%\d(?![\d$])`;
const BRACES = String.raw`[$%#]?(?:\{\{[^{}\n]{1,80}\}\}\}?|\{[\w.:$-]{0,64}\})`;

const PICTOGRAPH =
  "(?:[\u231a\u231b\u23e9-\u23fa\u2600-\u2604\u2607-\u2669\u2670-\u2767\u2795-\u27bf\u2b1b\u2b1c\u2b50\u2b55]" +
  "|[\ud83c-\ud83e][\udc00-\udfff]|[©®\u203c-\u2bff\u3030\u303d\u3297\u3299](?=\ufe0f))";
/** Variation selectors, skin tones, and the tags of regional flags. */
const EMOJI_MODIFIERS = "(?:[\ufe0e\ufe0f]|\ud83c[\udffb-\udfff]|\udb40[\udc20-\udc7f]){0,16}";
const FLAG = "(?:\ud83c[\udde6-\uddff]){2}";
const KEYCAP = "[\\d#*]\ufe0f?\u20e3";
const JOINED = `\u200d(?:${PICTOGRAPH}|[\u2194\u2195])${EMOJI_MODIFIERS}`;
export const EMOJI = `(?:${FLAG}|${KEYCAP}|${PICTOGRAPH}${EMOJI_MODIFIERS}(?:${JOINED}){0,8})`;

export const LINK = `${EMAIL}|${URL}`;
export const VERBATIM = `${LINK}|${PRINTF}|${BRACES}|${EMOJI}`;

/** A quick test that every sentence with a verbatim span passes. */
export const MAY_HOLD_VERBATIM = /[\u20e3@%{\u231a-\u2b55\ud83c-\ud83e]|\ufe0f|\.\w|:[/\w]/;

const STARTS_LINK = new RegExp(`^(?:${LINK})`);
const STARTS_JAPANESE = new RegExp(`^[${JAPANESE}]`);

/** Whether writing `next` straight after a verbatim span would read as a longer URL or address. */
export function wouldExtendLink(span: string, next: string): boolean {
  if (!STARTS_LINK.test(span)) return false;
  // Other programs end a URL later than the pattern above does, so only particles and punctuation may touch it.
  if (STARTS_JAPANESE.test(next)) return !/^[\u3001-\u3004\u3008-\u309f\uff01-\uff0f\uff1a-\uff1f]/.test(next);
  return !/^(?:[.,;:!?]+|[)\]}>"'…—।])$/.test(next);
}

// Numbers with their counters: counts, measures, lengths of time, ordinals, dates and times of day.
import { isAside } from "../analysis/passages.ts";
import { transferBracketed } from "./sentences.ts";
import { capitalize } from "../../text/characters.ts";
import { parseNumeral } from "../../text/numerals.ts";
import { JOINER, type Word } from "../../text/words.ts";
import type { Token } from "../analysis/tokens.ts";
import { pluralOf } from "../generation/inflection.ts";
import { group, nounPhrase, word, type Constituent, type NounPhrase } from "../generation/structure.ts";
import { CARDINALS, COUNTERS, MONTHS, ORDINALS, TIMES_OF_DAY, VAGUE_NUMERALS } from "../tables/counters.ts";
import type { Context } from "./context.ts";

/** A numeral and its counter. */
interface Amount {
  numeral: Token;
  value?: number;
  counter?: Token;
  /** The counter's text, without 半, 目 or a 間 that the table does not need. */
  unit: string;
  half: boolean;
  ordinal: boolean;
}

export interface Quantity {
  noun: NounPhrase;
  /** The number alone, if it can count another noun. */
  count?: Constituent;
  next: number;
}

interface Surroundings {
  timeOfDay?: Token;
  era?: Token;
  isPointInTime: boolean;
  /** Whether it is the "two" of "two or three". */
  isRange: boolean;
}

const NEXT_UNITS: Record<string, string | undefined> = { 年: "月", 月: "日", 時: "分", 時間: "分", 分の: "" };
/** A larger number before 年 is a date. */
const LONGEST_SPAN_IN_YEARS = 300;
const ERA = / era$/;

/** An era's name is two kanji, and none has lasted a hundred years. */
function isEra({ lexicon }: Context, { category, text }: Token, year: Token): boolean {
  const isName = category === "name" || ERA.test(lexicon.get("noun", text) ?? "");
  return (
    isName &&
    /^[\u4e00-\u9fff]{2}$/.test(text) &&
    year.category === "number" &&
    (year.word?.literal ?? year.text).length < 4
  );
}

function eraName(context: Context, era: Token): string {
  const english = context.lexicon.get("noun", era.text) ?? "";
  return ERA.test(english) ? english.replace(ERA, "") : capitalize(context.romanize(era));
}

const DATE_UNITS = /^(?:月|時|年代|年度|分の)$/;

function readAmount(tokens: readonly Token[], from: number): [Amount, number] | undefined {
  const isNumeral = (token?: Token): boolean =>
    token?.category === "number" || (token?.text === "何" && tokens.length > from + 1);
  if (!isNumeral(tokens[from])) return undefined;
  let at = from + 1;
  let numeral = tokens[from];
  for (; !numeral.word && isNumeral(tokens[at]) && !tokens[at].word; at++) {
    numeral = { ...numeral, text: numeral.text + tokens[at].text, end: tokens[at].end };
  }
  const digits = numeral.word && (numeral.word.literal ?? numeral.text).replaceAll(",", "");
  const value = digits
    ? Number(digits)
    : /^[〇一二三四五六七八九十]+$/.test(numeral.text)
      ? parseNumeral(numeral.text)
      : undefined;
  const unit = tokens[at]?.text.replace(/(?<=.)[半目]$/, "") ?? "";
  const counter = COUNTERS.has(unit) || DATE_UNITS.test(unit) ? tokens[at++] : undefined;
  let suffixes = counter?.text.slice(unit.length) ?? "";
  while (counter && /^[間半目]$/.test(tokens[at]?.text)) suffixes += tokens[at++].text;
  const ordinal = suffixes.includes("目") || tokens[from - 1]?.text === "第";
  return [
    {
      numeral,
      value,
      counter,
      unit: counter ? unit + (suffixes.includes("間") && /^[年日]$/.test(unit) ? "間" : "") : "",
      half: suffixes.includes("半"),
      ordinal,
    },
    at,
  ];
}

const isAsked = ({ numeral }: Amount): boolean => VAGUE_NUMERALS.get(numeral.text) === "how many";

/** Small numbers are spelled with `names`, if given. */
function numeralOf(context: Context, { numeral, value }: Amount, names?: readonly string[]): Word {
  if (numeral.word?.literal !== undefined) return numeral.word;
  const text = value === undefined ? VAGUE_NUMERALS.get(numeral.text) : (names?.[value] ?? String(value));
  return word(text ?? context.lexicon.get("noun", numeral.text) ?? context.romanize(numeral), numeral);
}

function ordinalOf(context: Context, amount: Amount): Constituent {
  const numeral = numeralOf(context, amount, ORDINALS);
  return numeral.literal === undefined ? numeral : group([numeral, word(`${JOINER}th`)]);
}

function dateOf(context: Context, amounts: Amount[], era?: Token): NounPhrase {
  const [year, month, day] = ["年", "月", "日"].map((unit) => amounts.find((amount) => amount.unit.startsWith(unit)));
  if (amounts.some(isAsked)) return asked(day ? "what day" : month ? "what month" : "what year", amounts[0], "date");
  const parts: Constituent[] = [];
  if (month) {
    const name = MONTHS[(month.value ?? 0) - 1] as string | undefined;
    const span = { start: month.numeral.start, end: (month.counter ?? month.numeral).end };
    parts.push(name && month.numeral.word?.literal === undefined ? word(name, span) : numeralOf(context, month));
  }
  if (day) parts.push(...(month ? [numeralOf(context, day)] : [word("the"), ordinalOf(context, day)]));
  if (year && day) parts.push(word(","));
  if (year?.unit === "年代") parts.push(word("the"), numeralOf(context, year), word(`${JOINER}s`, year.counter));
  else if (year) parts.push(word(era ? eraName(context, era) : "", era), numeralOf(context, year));
  return nounPhrase(group(parts), day ? "day" : "date");
}

function asked(english: string, { numeral, counter }: Amount, kind: string): NounPhrase {
  const noun = nounPhrase(word(english, { start: numeral.start, end: (counter ?? numeral).end }), kind);
  noun.asks = noun.adverbial = true;
  return noun;
}

function clockOf(context: Context, [hour, minute]: Amount[], timeOfDay?: Token): NounPhrase {
  if (isAsked(hour)) return asked("what time", hour, "clock");
  const parts: Constituent[] = [numeralOf(context, hour, timeOfDay ? undefined : CARDINALS)];
  if (minute) parts.unshift(numeralOf(context, minute, CARDINALS), word("minutes past", minute.counter));
  else if (hour.half) parts.unshift(word("half past", hour.counter));
  else if (!timeOfDay) parts.push(word("o'clock", hour.counter));
  if (timeOfDay) parts.push(word(TIMES_OF_DAY.get(timeOfDay.text) as string, timeOfDay));
  return nounPhrase(group(parts), "clock");
}

function measureOf(context: Context, amount: Amount, isRange = false): Omit<Quantity, "next"> {
  const { unit, kind = "count", invariant } = COUNTERS.get(amount.unit) ?? {};
  const { value, counter } = amount;
  if (kind === "label")
    return { noun: nounPhrase(group([word(unit ?? "", counter), numeralOf(context, amount)]), kind) };
  if (amount.ordinal || kind === "ordinal") {
    const ordinal = isAsked(amount) ? word("which", amount.numeral) : group([word("the"), ordinalOf(context, amount)]);
    const noun = nounPhrase(group([ordinal, word(unit ?? "", counter)]), amount.unit === "世紀" ? "date" : "ordinal");
    return {
      noun,
      count: kind === "count" || kind === "frequency" || !unit || amount.unit === "代" ? ordinal : undefined,
    };
  }
  if (isAsked(amount) && kind === "age") return { noun: asked("how old", amount, kind) };
  const count = numeralOf(
    context,
    amount,
    invariant || (!counter && amount.numeral.word && !isRange) ? undefined : CARDINALS,
  );
  const isOne = value === 1 && !amount.half;
  const name = !unit || isOne || invariant ? (unit ?? "") : pluralOf(context.lexicon, unit);
  const parts = [
    isOne && kind === "duration" && !context.formal && !isRange ? word(unit === "hour" ? "an" : "a", count) : count,
    word(amount.half ? "and a half" : ""),
    word(kind === "age" ? `${name} old` : name, counter),
  ];
  const times = kind === "frequency" && ["", "once", "twice"][value ?? 0];
  const noun = nounPhrase(times ? word(times, amount.numeral) : group(parts), kind);
  noun.plural = kind === "count" && !isOne;
  noun.asks = isAsked(amount);
  if (kind === "measure" && /^(?:cup|pair|slice|kind)$/.test(unit ?? ""))
    return { noun, count: group([...parts, word("of")]) };
  return { noun, count: kind === "count" ? count : undefined };
}

/** Reads the quantity that starts at `from`. `isPointInTime` tells "on the 3rd" from "for three days". */
export function readQuantity(
  context: Context,
  tokens: readonly Token[],
  from: number,
  isPointInTime: boolean,
): Quantity | undefined {
  if (tokens.length === 1 && tokens[0].category !== "number") return undefined;
  const counter = tokens[from + 2]?.text;
  const timeOfDay =
    TIMES_OF_DAY.has(tokens[from].text) && (counter === "時" || counter === "時半") ? tokens[from] : undefined;
  const era = counter === "年" && isEra(context, tokens[from], tokens[from + 1]) ? tokens[from] : undefined;
  let read = readAmount(tokens, timeOfDay || era ? from + 1 : from);
  if (!read || (read[0].numeral.text === "何" && !read[0].counter)) return undefined;
  const amounts = [read[0]];
  const asides: Token[] = [];
  let next = read[1];
  // The year by another calendar may stand in brackets inside a date.
  while (
    (read = readAmount(tokens, next + Number(isAside(tokens[next])))) &&
    read[0].unit === NEXT_UNITS[amounts[amounts.length - 1].unit]
  ) {
    if (isAside(tokens[next])) asides.push(tokens[next]);
    amounts.push(read[0]);
    next = read[1];
  }
  const quantity = interpret(context, amounts, {
    timeOfDay,
    era,
    isPointInTime,
    isRange: tokens[next]?.word?.text === "or",
  });
  quantity.noun.after.push(...asides.map((aside) => transferBracketed(context, aside)));
  return { noun: quantity.noun, count: quantity.count, next };
}

function interpret(
  context: Context,
  amounts: Amount[],
  { timeOfDay, era, isPointInTime, isRange }: Surroundings,
): Omit<Quantity, "next"> {
  const [first, second] = amounts;
  const { unit, value = 0 } = first;
  const isYear = unit === "年" && (second !== undefined || value > LONGEST_SPAN_IN_YEARS || era !== undefined);
  if (unit === "時") return { noun: clockOf(context, amounts, timeOfDay) };
  if (unit === "分の") {
    const parts = [
      ...(second ? [numeralOf(context, second, CARDINALS)] : []),
      word("in", first.counter),
      numeralOf(context, first, CARDINALS),
    ];
    return { noun: nounPhrase(group(parts), "measure") };
  }
  if (!first.ordinal && (isYear || DATE_UNITS.test(unit) || (unit === "日" && isPointInTime && value > 1))) {
    return { noun: dateOf(context, amounts, era) };
  }
  const measure = measureOf(context, first, isRange);
  if (second) measure.noun.after.push(word("and"), measureOf(context, second).noun);
  return measure;
}

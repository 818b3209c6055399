// LibreTranslate's requests and answers.
import { HTTPException } from "hono/http-exception";
import { FORMATS, translateDocuments, type DocumentOptions, type Format } from "../documents/formats.ts";
import { InputError, UsageError } from "../engine/errors.ts";
import type { Glossary } from "../text/glossary.ts";
import { parseLanguage } from "../text/language.ts";
import type { ServedModel } from "./models.ts";

const MAX_ALTERNATIVES = 10;
/** Finding the language of each text is not batched. */
const MAX_DETECTIONS = 1000;

/** Those that are unknown, such as `api_key`, are ignored: clients send them to every server. */
export type Fields = Record<string, unknown>;

interface Detection {
  language: string;
  /** From 0 to 100. */
  confidence: number;
}

interface Translated {
  text: string;
  alternatives: string[];
}

export function refuse(message: string): never {
  throw new HTTPException(400, { message });
}

export function languages(models: readonly ServedModel[]): object[] {
  const names = new Intl.DisplayNames("en", { type: "language" });
  return [...new Set(models.flatMap(({ from, to }) => [from, to]))].sort().map((code) => ({
    code,
    name: names.of(code),
    targets: models.filter(({ from }) => from === code).map(({ to }) => to),
  }));
}

/** The source languages, likeliest first. Among equals, those that can be translated into `target` come first. */
export async function detect(models: readonly ServedModel[], q: unknown, target?: string): Promise<Detection[]> {
  if (typeof q !== "string") refuse("Give q, the text, as a string.");
  const detections: Detection[] = [];
  for (const model of models.toSorted((a, b) => Number(b.to === target) - Number(a.to === target))) {
    if (detections.some(({ language }) => language === model.from)) continue;
    detections.push({ language: model.from, confidence: Math.round(100 * (await model.familiarity(q))) });
  }
  return detections.sort((a, b) => b.confidence - a.confidence);
}

export async function translate(models: readonly ServedModel[], fields: Fields, signal: AbortSignal): Promise<object> {
  const { q } = fields;
  const format = (fields.format || "text") as Format;
  const texts: string[] = Array.isArray(q) ? q : [q];
  if (texts.some((text) => typeof text !== "string")) refuse("Give q, the text, as a string or an array of strings.");
  if (!FORMATS.includes(format)) refuse(`format must be one of: ${FORMATS.join(", ")}.`);
  const count = Number(fields.alternatives ?? 0);
  if (!Number.isInteger(count) || count < 0 || count > MAX_ALTERNATIVES)
    refuse(`alternatives must be a whole number from 0 to ${MAX_ALTERNATIVES}.`);
  const source = fields.source === "auto" ? undefined : languageIn(fields, "source", models);
  const target = languageIn(fields, "target", models);

  const detections: Detection[] = [];
  if (!source && texts.length > MAX_DETECTIONS) refuse(`Name the source language of over ${MAX_DETECTIONS} texts.`);
  if (!source && format !== "text" && format !== "html") refuse(`Name the source language of a ${format} file.`);
  for (const text of source ? [] : texts) {
    detections.push((await detect(models, format === "html" ? withoutMarkup(text) : text, target))[0]);
  }
  const sources = texts.map((_, index) => source ?? detections[index].language);

  const results = texts.map((text): Translated => ({ text, alternatives: [] }));
  for (const from of new Set(sources)) {
    if (from === target) continue;
    const model = models.find((model) => model.from === from && model.to === target);
    if (!model) refuse(`No model here translates ${from} to ${target}; /languages lists those that there are.`);
    const indices = [...sources.keys()].filter((index) => sources[index] === from);
    const own = indices.map((index) => texts[index]);
    const options = { format, signal, glossary: await glossaryIn(fields, model) };
    (await translateWith(model, own, count, options)).forEach((result, place) => (results[indices[place]] = result));
  }

  const likeQ = <Item>(items: Item[]): Item | Item[] => (Array.isArray(q) ? items : items[0]);
  return {
    translatedText: likeQ(results.map(({ text }) => text)),
    detectedLanguage: source ? undefined : likeQ(detections),
    alternatives: count ? likeQ(results.map(({ alternatives }) => alternatives)) : undefined,
  };
}

function languageIn(fields: Fields, name: "source" | "target", models: readonly ServedModel[]): string {
  const code = fields[name];
  const language = typeof code === "string" ? parseLanguage(code) : undefined;
  if (!language) refuse(`Give ${name} as a language code such as ja or en${name === "source" ? ", or auto" : ""}.`);
  if (models.some(({ from, to }) => from === language || to === language)) return language;
  refuse(`${language} is not supported; /languages lists those that are.`);
}

/** Good enough to tell the language by, and for nothing else. */
function withoutMarkup(html: string): string {
  return html.replace(/<(script|style)\b[^]*?(?:<\/\1>|$)|<[^<>]*>/gi, " ").replace(/\s+/g, " ");
}

/** JSON can hold a glossary as the library takes it. A form holds the text of a CSV or TSV file, or the file. */
async function glossaryIn({ glossary }: Fields, { from, to }: ServedModel): Promise<Glossary | undefined> {
  if (typeof glossary !== "string" && !(glossary instanceof Blob))
    return (glossary ?? undefined) as Glossary | undefined;
  const { readGlossary } = await import("../formats/glossary.ts");
  return readGlossary(glossary instanceof Blob ? await glossary.arrayBuffer() : glossary, { from, to }).catch(
    refuseBadInput,
  );
}

/** Only for work on the request's own data, whose errors name no file of this machine. */
function refuseBadInput(error: unknown): never {
  if (error instanceof InputError || error instanceof UsageError) refuse(error.message);
  throw error;
}

/** The nth alternative to a text has the nth alternative to each of its lines. A document has none. */
async function translateWith(
  model: ServedModel,
  texts: string[],
  count: number,
  { format, ...options }: DocumentOptions,
): Promise<Translated[]> {
  const session = await model.sessionFor(texts);
  if (!count || format !== "text") {
    const translations = await translateDocuments(session, texts, { format, ...options }).catch(refuseBadInput);
    return translations.map((text) => ({ text, alternatives: [] }));
  }
  const lines = session.linesOf(texts);
  const lists = await session.alternatives(lines.bodies, count + 1, options).catch(refuseBadInput);
  const linesAt = (rank: number): string[] => lists.map((list) => (list[rank] ?? list[0]).text);
  const ranks = Array.from({ length: count + 1 }, (_, rank) => lines.replace(linesAt(rank)));
  return texts.map((_, index) => {
    const [text, ...alternatives] = new Set(ranks.map((rank) => rank[index]));
    return { text, alternatives };
  });
}

// The formats, and the one way in to all of them. Each format's code and library load when it is first used.
import { checkChoice } from "../engine/options.ts";
import { extensionOf } from "../formats/file-names.ts";
import type { LineOptions } from "../translate/pipeline.ts";
import type { Session } from "../translate/session.ts";
import type { DocumentReader } from "./tree.ts";

export const FORMATS = ["text", "html", "srt", "vtt", "json", "po", "xliff"] as const;
export type Format = (typeof FORMATS)[number];

export interface DocumentOptions extends LineOptions {
  /** The default is "text". */
  format?: Format;
}

const READERS: Record<Exclude<Format, "text">, () => Promise<{ read: DocumentReader }>> = {
  html: () => import("./html.ts"),
  srt: () => import("./subtitles/subtitles.ts"),
  vtt: () => import("./subtitles/subtitles.ts"),
  json: () => import("./json.ts"),
  po: () => import("./po.ts"),
  xliff: () => import("./xliff.ts"),
};

const OTHER_EXTENSIONS: Record<string, Format> = {
  htm: "html",
  xhtml: "html",
  jsonc: "json",
  arb: "json",
  pot: "po",
  xlf: "xliff",
};

/** The format that a file's name implies. */
export function formatOf(fileName: string): Format {
  const extension = extensionOf(fileName);
  return (
    FORMATS.find((format) => format === extension) ?? new Map(Object.entries(OTHER_EXTENSIONS)).get(extension) ?? "text"
  );
}

/** Translates documents of one format, all in one batch. `name` is what an error calls them. */
export async function translateDocuments(
  session: Session,
  texts: readonly string[],
  { format = "text", ...options }: DocumentOptions,
  name = "The document",
): Promise<string[]> {
  checkChoice("format", format, FORMATS);
  if (format === "text") return session.translate(texts, options);
  const [{ read }, { translateParts }] = await Promise.all([READERS[format](), import("./translate-parts.ts")]);
  const byteOrderMarks = texts.map((text) => (text.startsWith("\ufeff") ? "\ufeff" : ""));
  const documents = texts.map((text, index) =>
    read(text.slice(byteOrderMarks[index].length), {
      ...session.languages,
      name: texts.length > 1 ? `Document ${index + 1}` : name,
    }),
  );
  await translateParts(
    session,
    documents.flatMap(({ roots }) => roots),
    options,
  );
  return documents.map((document, index) => byteOrderMarks[index] + document.write());
}

// gettext's PO and POT files. Only empty translations, their flags and unset headers are written anew.
import { createItem, getPluralCount, getPluralFormsHeader, parsePo, stringifyItem, type PoItem } from "pofile-ts";
import { InputError } from "../engine/errors.ts";
import { checkDeclaredLanguage } from "./languages.ts";
import { Message } from "./message.ts";
import { lineEndOf, type DocumentContext, type ParsedDocument } from "./tree.ts";

const LINE = /^\s*(?:#.*|(?:msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?)?\s*"(?:[^"\\]|\\.)*"\s*)?$/s;
const isTranslationLine = (line: string): boolean => /^\s*msgstr/.test(line);

/** An entry's lines, with the comments and blank lines before it. */
class Entry {
  readonly lines: string[] = [];
  /** Where its msgstr starts among them. */
  translationStart = -1;

  constructor(readonly lineNumber: number) {}

  /** The library takes any first entry for the header, and gives obsolete ones too. */
  parse(): PoItem | undefined {
    const lines = this.lines.filter((line) => !/^\s*#(?!,)/.test(line));
    return parsePo(['msgid ""', 'msgstr ""', "", ...lines].join("\n").replace('\n\nmsgid ""', '\n\n#\nmsgid ""'))
      .items[0];
  }

  setTranslations(item: PoItem, msgstr: string[]): void {
    const fresh = { ...createItem({ nplurals: msgstr.length }), msgid: "id", msgid_plural: item.msgid_plural, msgstr };
    const lines = stringifyItem(fresh, { foldLength: 0, compactMultiline: false })
      .split("\n")
      .filter((line) => line !== '""');
    this.lines.splice(this.translationStart, Infinity, ...lines.slice(lines.findIndex(isTranslationLine)));
  }

  markFuzzy(): void {
    const flags = this.lines.findLastIndex((line) => line.startsWith("#,"));
    const afterObsolete = this.lines.findLastIndex((line) => line.startsWith("#~")) + 1;
    if (flags < afterObsolete) {
      const first = this.lines.findIndex((line, index) => index >= afterObsolete && /^\s*(?:#\||msg)/.test(line));
      this.lines.splice(first, 0, "#, fuzzy");
    } else if (!/\bfuzzy\b/.test(this.lines[flags])) this.lines[flags] = this.lines[flags].replace("#,", "#, fuzzy,");
  }
}

function splitEntries(text: string, name: string): Entry[] {
  const entries = [new Entry(1)];
  text.split(/\r?\n|\r/).forEach((line, index) => {
    if (!LINE.test(line))
      throw new InputError(`${name}, line ${index + 1}, is not a line of a PO file; check its quotes.`);
    let entry = entries[entries.length - 1];
    if (entry.translationStart >= 0 && !/^\s*(?:"|msgstr)/.test(line)) entries.push((entry = new Entry(index + 1)));
    if (entry.translationStart < 0 && isTranslationLine(line)) entry.translationStart = entry.lines.length;
    entry.lines.push(line);
  });
  return entries;
}

/** Fills in what a template leaves open, and returns the number of plural forms, if it is known. */
function completeHeader(header: Entry | undefined, context: DocumentContext): number | undefined {
  const { targetLanguage } = context;
  const usualCount = getPluralCount(targetLanguage) <= 2 ? getPluralCount(targetLanguage) : undefined;
  if (!header) return usualCount;
  const { headers } = parsePo(['msgid ""', ...header.lines.slice(header.translationStart)].join("\n"));
  checkDeclaredLanguage(context, "target", headers.Language);
  const set = (name: string, value: string): void => {
    const start = header.lines.findIndex((line) => line.trimStart().startsWith(`"${name}:`));
    const end = header.lines.findIndex((line, index) => index >= start && /\\n"\s*$/.test(line)) + 1;
    header.lines.splice(start < 0 ? Infinity : start, Math.max(end - start, 1), `"${name}: ${value}\\n"`);
  };
  if (!headers.Language) set("Language", targetLanguage);
  if (!/utf-8/i.test(headers["Content-Type"] ?? "")) set("Content-Type", "text/plain; charset=UTF-8");
  const count = Number(/nplurals\s*=\s*(\d)\b/.exec(headers["Plural-Forms"] ?? "")?.[1]);
  if (!count && usualCount) set("Plural-Forms", getPluralFormsHeader(targetLanguage));
  return count || usualCount;
}

export function read(text: string, context: DocumentContext): ParsedDocument {
  const entries = splitEntries(text, context.name);
  const isHeader = /^\s*msgid\s*""\s*\n\s*msgstr/m;
  const header = [entries[0]].find(({ lines }) => isHeader.test(lines.join("\n")));
  const pluralCount = completeHeader(header, context);

  const jobs = entries.flatMap((entry) => {
    const item = entry !== header && entry.translationStart >= 0 ? entry.parse() : undefined;
    if (!item?.msgid) return [];
    const where = (): string => `${context.name}, line ${entry.lineNumber + entry.translationStart},`;
    const count = item.msgid_plural === null ? 1 : pluralCount;
    if (!count) throw new InputError(`${where()} has plurals, but the header has no Plural-Forms; run msginit first.`);
    const isPrintf = Object.keys(item.flags).some((flag) => /^(?:c|objc|php|python|javascript)-format$/.test(flag));
    const forms = Array.from({ length: count }, (_, form) => {
      const source = form === 0 && count > 1 ? item.msgid : (item.msgid_plural ?? item.msgid);
      return item.msgstr[form] || new Message(source, { where, isPrintf });
    });
    return forms.some((form) => form instanceof Message) ? [{ entry, item, forms }] : [];
  });

  return {
    roots: jobs.flatMap(({ forms }) => forms.flatMap((form) => (form instanceof Message ? [form.root] : []))),
    write() {
      for (const { entry, item, forms } of jobs) {
        entry.setTranslations(
          item,
          forms.map((form) => (form instanceof Message ? form.write() : form)),
        );
        entry.markFuzzy();
      }
      return entries.flatMap(({ lines }) => lines).join(lineEndOf(text));
    },
  };
}

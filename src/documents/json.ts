// Application strings in JSON. Only the strings that are translated are written anew.
import { printParseErrorCode, visit, type JSONPath } from "jsonc-parser";
import { InputError } from "../engine/errors.ts";
import { lineAt } from "../formats/lines.ts";
import { scriptOf } from "../text/scripts.ts";
import { Message } from "./message.ts";
import { applyEdits, checkDepth, type DocumentContext, type Edit, type ParsedDocument } from "./tree.ts";

/** In Chrome's and FormatJS's files, whatever lies beside one of these is a note for translators. */
const MESSAGE_KEYS = new Set(["message", "defaultMessage"]);
const NOTE_KEYS = new Set(["description", "placeholders", "id"]);
/** Paths, colours, and names in snake case or camel case. */
const IDENTIFIER = /^(?=[\w./#:-]+$).*(?:\w_|^_[a-z]|#|^\/|\w\.\w|^[a-z]+[A-Z])/;

interface Value {
  start: number;
  end: number;
  text: string;
  path: JSONPath;
}

export function read(json: string, context: DocumentContext): ParsedDocument {
  const values = findStrings(json, context.name);
  const keyOf = (path: JSONPath): string => JSON.stringify(path);
  const entries = new Set(
    values.filter(({ path }) => MESSAGE_KEYS.has(path.at(-1) as string)).map(({ path }) => keyOf(path.slice(0, -1))),
  );
  const isNote = (key: string | number, depth: number, path: JSONPath): boolean =>
    /^(?:@|\$schema$|_comment$)/.test(String(key)) ||
    (depth === 1 && NOTE_KEYS.has(key as string) && entries.has(keyOf(path.slice(0, depth))));
  const [source, target, latin] = [context.sourceLanguage, context.targetLanguage, "en"].map(scriptOf);
  const isTranslated = (text: string): boolean =>
    source === latin && target !== latin && target !== scriptOf("") && target.test(text);

  const messages = values
    .filter(({ text, path }) => !path.some(isNote) && !IDENTIFIER.test(text) && !isTranslated(text))
    .map((value) => {
      const where = (): string => `${context.name}, line ${lineAt(json, value.start)},`;
      return { ...value, message: new Message(value.text, { where }) };
    });
  const edit = ({ start, end, text, message }: (typeof messages)[number]): Edit[] => {
    const translation = message.write();
    return translation === text ? [] : [{ start, end, text: JSON.stringify(translation) }];
  };
  return { roots: messages.map(({ message }) => message.root), write: () => applyEdits(json, messages.flatMap(edit)) };
}

function findStrings(json: string, name: string): Value[] {
  const values: Value[] = [];
  let depth = 0;
  const [enter, leave] = [() => checkDepth(++depth, name), () => void depth--];
  visit(
    json,
    {
      ...{ onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave },
      onLiteralValue(text, start, length, _line, _column, path) {
        if (typeof text === "string") values.push({ start, end: start + length, text, path: path() });
      },
      onError(code, _start, _length, line) {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
        throw new InputError(`${name}, line ${line + 1}, is not valid JSON (${cause}); mend it there.`);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return values;
}

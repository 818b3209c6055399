import { SaxesParser } from "saxes";
import { InputError } from "../engine/errors.ts";

/** A strict parser whose errors name the file and the line. It reads no DTD, and so no external entity. */
export function createXmlParser(name: string): SaxesParser {
  const parser = new SaxesParser();
  parser.on("error", ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, "");
    // Tools write these, and they cannot change what the file means.
    if (/^(?:disallowed character|an XML declaration must be at the start of the document)$/.test(cause)) return;
    throw new InputError(
      `${name}, line ${parser.line}, is not well-formed XML (${cause}); mend it or export it again.`,
    );
  });
  return parser;
}

// What each HTML element means for translation. Files and live pages go by the same rules.
import { parseLanguage } from "../text/language.ts";
import type { LanguagePair } from "../translate/session.ts";
import { block, textOf, type Part, type Role } from "./tree.ts";

const names = (list: string): Set<string> => new Set(list.split(" "));
const withRole = (role: Role, list: string): [string, Role][] => list.split(" ").map((name) => [name, role]);

/** Any other element is a block. */
const ROLES = new Map([
  ...withRole("wrapper", "a abbr acronym b bdi bdo big cite data del dfn em font i ins label mark nobr q rb ruby s"),
  ...withRole("wrapper", "small span strike strong time u"),
  ...withRole("word", "code kbd math output samp tt var"),
  ...withRole("figure", "button img input meter picture progress select svg"),
  ...withRole("mark", "rp rt sub sup wbr"),
]);
const CODE = names("code kbd link math noscript pre rp rt samp script style svg template tt var");
/** Their contents are not text for reading, but their attributes are. */
const OPAQUE = names("iframe noembed noframes plaintext textarea xmp");
/** Templates leave a language on these that is often not the page's. */
const ROOTS = names("html body");
const TEXT_ATTRIBUTES = ["alt", "title", "placeholder", "aria-label"];

/** The part of the DOM's Element that matters here. */
export interface ElementLike {
  localName: string;
  getAttribute(name: string): string | null;
}

export interface ElementPart extends Part {
  /** Nothing below it is translated, even with translate="yes". */
  isSealed: boolean;
  /** The values to give its attributes, once they are translated. */
  attributes: Map<string, Part>;
}

export function isInline(name: string): boolean {
  return ROLES.has(name);
}

export function describeElement(element: ElementLike, languages: LanguagePair, parent?: ElementPart): ElementPart {
  const name = element.localName;
  const language = parseLanguage(element.getAttribute("lang") ?? "");
  const isForeign = language !== undefined && language !== languages.sourceLanguage && !ROOTS.has(name);
  const isCode = CODE.has(name) || parent?.isSealed === true;
  const isLeftAlone = isCode || (wish(element) ?? (isForeign || parent?.isKept === true));
  const isSealed =
    isCode || OPAQUE.has(name) || /^(?:true|plaintext-only|)$/i.test(element.getAttribute("contenteditable") ?? "no");

  const attributes = new Map<string, Part>();
  if (!isLeftAlone) {
    for (const attribute of TEXT_ATTRIBUTES) {
      const value = element.getAttribute(attribute);
      if (value) attributes.set(attribute, block([value]));
    }
    if (language === languages.sourceLanguage) attributes.set("lang", fixedValue(languages.targetLanguage));
  }
  const role = ROLES.get(name) ?? "block";
  const standsAlone = name === "a" || name === "label";
  return {
    role,
    open: "",
    close: "",
    children: [],
    isKept: isLeftAlone || isSealed,
    standsAlone,
    clings: name === "sub" || name === "sup",
    isSealed,
    attributes,
  };
}

/** An option without a value submits its text, so that text becomes its value. */
export function keepOptionValue(element: ElementLike, part: ElementPart): void {
  if (element.localName !== "option" || part.isKept || element.getAttribute("value") !== null) return;
  part.attributes.set(
    "value",
    fixedValue(
      textOf(part)
        .replace(/[ \t\r\n]+/g, " ")
        .trim(),
    ),
  );
}

const fixedValue = (value: string): Part => ({ ...block([value]), isKept: true });

/** Whether the author asks for an element to be left alone, if the author says. */
function wish(element: ElementLike): boolean | undefined {
  const translate = element.getAttribute("translate")?.toLowerCase();
  if (translate === "no" || /(?:^|\s)notranslate(?:\s|$)/.test(element.getAttribute("class") ?? "")) return true;
  return translate === "yes" || translate === "" ? false : undefined;
}

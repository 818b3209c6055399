// A stretch of text and inline parts, flattened to the one line that the translator sees.
import { JAPANESE, MASK } from "../text/characters.ts";
import type { TextRange } from "../translate/translation.ts";
import { isBlank, type Content, type Part } from "./tree.ts";

/** A wrapper, or the whole passage. */
export interface Scope extends TextRange {
  part?: Part;
  scopes: Scope[];
  objects: PassageObject[];
  marks: { part: Part; position: number }[];
}

/** What one MASK in the line stands for: parts that touch move as one. */
export interface PassageObject {
  position: number;
  contents: Content[];
  scope: Scope;
}

export interface Passage {
  text: string;
  root: Scope;
  /** In order. */
  objects: PassageObject[];
}

/** Japanese that was wrapped in its file has no space where the line broke. */
const WRAPPED_JAPANESE = new RegExp(`(?<=[${JAPANESE}])[ \\t\\r]*\\n[ \\t\\r\\n]*(?=[${JAPANESE}])`, "g");

/** Whether a mark, such as a no-break space, shows as a space. */
export const isSpacer = ({ children }: Part): boolean => children.length > 0 && children.every(isBlank);

export function flatten(contents: readonly Content[]): Passage {
  const objects: PassageObject[] = [];
  let text = "";

  const addObject = (scope: Scope, content: Content): void => {
    const last = scope.objects.at(-1);
    if (last?.position === text.length - 1) return void last.contents.push(content);
    const object = { position: text.length, contents: [content], scope };
    objects.push(object);
    scope.objects.push(object);
    text += MASK;
  };
  const addText = (scope: Scope, content: string): void => {
    const line = content.includes("\n") ? content.replace(WRAPPED_JAPANESE, "").replace(/[ \t\r\n]+/g, " ") : content;
    line.split(MASK).forEach((piece, index) => {
      if (index) addObject(scope, MASK);
      text += piece;
    });
  };
  const addScope = (children: readonly Content[], part?: Part): Scope => {
    const scope: Scope = { part, start: text.length, end: 0, scopes: [], objects: [], marks: [] };
    for (const child of children) {
      if (typeof child === "string") addText(scope, child);
      else if (child.role === "wrapper") scope.scopes.push(addScope(child.children, child));
      else if (child.role !== "mark") addObject(scope, child);
      else {
        if (isSpacer(child)) text += " ";
        scope.marks.push({ part: child, position: text.length });
      }
    }
    scope.end = text.length;
    return scope;
  };

  const root = addScope(contents);
  return { text, root, objects };
}

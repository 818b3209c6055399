// The key that chooses a menu item, as in "&Save", "E&xit" and GTK's "_Open".
import type { Content } from "./tree.ts";

const LABEL = /^([^&_\n]{0,60})(&(?![a-z]+;)(?:(?<!\w&)|(?=[a-z]))|(?<!\w)_)([A-Za-z][^&_\n/=]{0,60})$/;

export interface Accelerator {
  /** The label without the marker. */
  label: string;
  marker: string;
  key: string;
}

export function findAccelerator(text: string): Accelerator | undefined {
  const [, before, marker, after] = LABEL.exec(text) ?? [];
  // 保存(&S) has its key apart already, and a link's query is no label.
  if (!marker || before.endsWith("(") || /[/?<{]/.test(before)) return undefined;
  return { label: before + after, marker, key: after[0] };
}

/** Marks the same key in a translation, or adds it in brackets, as Japanese menus do. */
export function withAccelerator(contents: readonly Content[], { marker, key }: Accelerator): Content[] {
  const letter = new RegExp(key, "i");
  const at = contents.findIndex((content) => typeof content === "string" && letter.test(content));
  if (at >= 0)
    return contents.with(
      at,
      (contents[at] as string).replace(letter, (found) => marker + found),
    );
  const end = contents.findLastIndex((content) => typeof content !== "string" || !/^[\s.:：…。]*$/.test(content)) + 1;
  return contents.toSpliced(end, 0, `(${marker}${key.toUpperCase()})`);
}

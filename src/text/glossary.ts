/** A term and its required translation. Without one, the term is left as it is. */
export interface GlossaryEntry {
  readonly source: string;
  readonly target?: string | null;
}

/** Translations by term, or a list of entries, of pairs, or of terms to leave as they are. */
export type Glossary =
  | Readonly<Record<string, string | null>>
  | ReadonlyMap<string, string | null>
  | readonly (GlossaryEntry | readonly [source: string, target?: string | null] | string)[];

/** Whether a glossary cannot change, so that its index can be kept. Freezing a Map does not stop it changing. */
export function isFixed(glossary: Glossary): boolean {
  return Object.isFrozen(glossary) && !(glossary instanceof Map);
}

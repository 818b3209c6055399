const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "|": "&#124;",
  "<": "&lt;",
  ">": "&gt;",
  "[": "&#91;",
  "]": "&#93;",
  "'": "&apos;",
  '"': "&quot;",
};
const CHARACTERS = new Map(Object.entries(ENTITIES).map(([character, entity]) => [entity, character]));

/** Writes a word as Moses's tokenizer would, so that no text reads as a separator, a factor or a non-terminal. */
export function escapeWord(word: string): string {
  return word.replace(/[&|<>[\]'"]/g, (character) => ENTITIES[character]);
}

export function unescapeWord(word: string): string {
  return word.replace(/&#?\w+;/g, (entity) => CHARACTERS.get(entity) ?? entity);
}

/** Text for an SVG picture. XML has no way to write most control characters or half a surrogate pair. */
export function escapeSvgText(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

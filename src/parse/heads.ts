// Which child heads a phrase, in the manner of Collins 1999. Heads only choose the words that features look at and the
// order in which children are joined, so a treebank with other labels still trains well on the default.

interface HeadRule {
  from: "left" | "right";
  /** The first of these that matches a child decides. */
  wanted: RegExp[];
}

const rule = (from: HeadRule["from"], wanted: string): HeadRule => ({
  from,
  wanted: wanted.split(" ").map((labels) => new RegExp(`^(${labels})$`)),
});

const NOMINAL = rule("right", "POS|NN.*|NX|NML");
const RULES = new Map<string, HeadRule>([
  ["ADJP", rule("left", "JJ.*|VBN|VBG ADJP NN.*|QP|CD RB.*")],
  ["ADVP", rule("right", "RB.* ADVP IN JJ.*")],
  ["NP", NOMINAL],
  ["NX", NOMINAL],
  ["PP", rule("left", "IN|TO VBG|VBN|RP PP")],
  ["QP", rule("right", "CD")],
  ["S", rule("left", "VP S SBAR|SQ|SBARQ|SINV ADJP NP")],
  ["SBAR", rule("left", "WH.*|IN|DT S|SQ|SINV SBAR")],
  ["SBARQ", rule("left", "SQ|S|SINV|SBARQ")],
  ["SINV", rule("left", "VB.*|MD VP S|SINV")],
  ["SQ", rule("left", "VB.*|MD VP SQ")],
  ["VP", rule("left", "TO|MD|VB.* VP ADJP|JJ NN.*|NP")],
  ["WHNP", rule("left", "W.*")],
  ["WHPP", rule("left", "IN|TO")],
]);

/** Failing a rule: the first child with the phrase's own label, or else the last that is not punctuation. */
export function headChild(label: string, children: readonly string[]): number {
  const { from, wanted = [] } = RULES.get(label) ?? {};
  for (const pattern of wanted) {
    const matches = (child: string): boolean => pattern.test(child);
    const index = from === "left" ? children.findIndex(matches) : children.findLastIndex(matches);
    if (index >= 0) return index;
  }
  if (children.includes(label)) return children.indexOf(label);
  return Math.max(
    0,
    children.findLastIndex((child) => /^[\w\P{ASCII}]/u.test(child)),
  );
}

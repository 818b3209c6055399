import { loadOnce } from "../reuse.ts";

/**
 * Sorted lines, gzipped: a word, then its entries after tabs. An entry starts with the letter of a part of speech.
 * "n=auto car" gives the words that share a synonym set with a lemma, and "n<goose" the lemma of an irregular form.
 */
export const SYNONYMS_ASSET = "dist/wordnet/synonyms.txt.gz";

/** The rules of detachment of WordNet's Morphy, as "ending>replacement", by part of speech. */
const DETACHMENTS = Object.entries({
  n: "s> ses>s ves>f xes>x zes>z ches>ch shes>sh men>man ies>y",
  v: "s> ies>y es>e es> ed>e ed> ing>e ing>",
  a: "er> est> er>e est>e",
  r: "",
}).map(([letter, rules]) => ({ letter, rules: rules ? rules.split(" ").map((rule) => rule.split(">")) : [] }));

export class WordNet {
  private constructor(private readonly lines: string[]) {}

  static readonly load = loadOnce(async (runtime) => {
    const zipped = new Blob([(await runtime.readAsset(SYNONYMS_ASSET)) as BlobPart]);
    const text = await new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip"))).text();
    return new WordNet(text.split("\n"));
  });

  /** The single words that share a synonym set with `word`, or with a lemma of which it may be a form. */
  synonyms(word: string): Set<string> {
    const own = this.entries(word);
    const synonyms = new Set<string>();
    for (const { letter, rules } of DETACHMENTS) {
      const lemmas =
        wordsOf(own, `${letter}<`) ??
        rules.filter(([ending]) => word.endsWith(ending)).map(([ending, base]) => word.slice(0, -ending.length) + base);
      for (const entries of [own, ...lemmas.map((lemma) => this.entries(lemma))]) {
        wordsOf(entries, `${letter}=`)?.forEach((synonym) => synonyms.add(synonym));
      }
    }
    return synonyms;
  }

  /** The verb or noun of which `word` is an irregular form, if it is one. */
  irregularBase(word: string): string | undefined {
    const entries = this.entries(word);
    return (wordsOf(entries, "v<") ?? wordsOf(entries, "n<"))?.[0];
  }

  private entries(word: string): string[] {
    let low = 0;
    for (let high = this.lines.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.lines[middle] < word) low = middle + 1;
      else high = middle;
    }
    const [found, ...entries] = this.lines[low]?.split("\t") ?? [];
    return found === word ? entries : [];
  }
}

function wordsOf(entries: string[], kind: string): string[] | undefined {
  const entry = entries.find((candidate) => candidate.startsWith(kind));
  return entry?.slice(kind.length).split(" ");
}

import type { Runtime } from "../../engine/runtime.ts";

/**
 * Sorted lines, gzipped. Each starts with the letter of a part of speech: "n=car auto automobile" gives the words that
 * share a synonym set with a lemma, and "n<geese goose" gives the lemma of an irregular form.
 */
export const SYNONYMS_ASSET = "dist/wordnet/synonyms.txt.gz";

/** The rules of detachment of WordNet's Morphy, as "ending>replacement", by part of speech. */
const DETACHMENTS = Object.entries({
  n: "s> ses>s ves>f xes>x zes>z ches>ch shes>sh men>man ies>y",
  v: "s> ies>y es>e es> ed>e ed> ing>e ing>",
  a: "er> est> er>e est>e",
  r: "",
}).map(([letter, rules]) => ({ letter, rules: rules ? rules.split(" ").map((rule) => rule.split(">")) : [] }));

const loaded = new WeakMap<Runtime, WordNet>();

export class WordNet {
  private constructor(private readonly lines: string[]) {}

  static async load(runtime: Runtime): Promise<WordNet> {
    if (!loaded.has(runtime)) {
      const zipped = new Blob([(await runtime.readAsset(SYNONYMS_ASSET)) as BlobPart]);
      const text = await new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip"))).text();
      loaded.set(runtime, new WordNet(text.split("\n")));
    }
    return loaded.get(runtime) as WordNet;
  }

  /** The single words that share a synonym set with `word`, or with a lemma of which it may be a form. */
  synonyms(word: string): Set<string> {
    const synonyms = new Set<string>();
    for (const { letter, rules } of DETACHMENTS) {
      const lemmas =
        this.find(`${letter}<${word} `) ??
        rules.filter(([ending]) => word.endsWith(ending)).map(([ending, base]) => word.slice(0, -ending.length) + base);
      for (const lemma of [word, ...lemmas]) this.find(`${letter}=${lemma} `)?.forEach((found) => synonyms.add(found));
    }
    return synonyms;
  }

  /** The words that follow `key` on its line. */
  private find(key: string): string[] | undefined {
    let low = 0;
    for (let high = this.lines.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.lines[middle] < key) low = middle + 1;
      else high = middle;
    }
    return this.lines[low]?.startsWith(key) ? this.lines[low].slice(key.length).split(" ") : undefined;
  }
}

// The stages of analysis, in order.
import type { Lexicon } from "../lexicon.ts";
import { joinCompounds } from "./compounds.ts";
import { CORRECTIONS } from "./corrections.ts";
import { linkPhrases } from "./dependencies.ts";
import { splitPassages } from "./passages.ts";
import { readPhrases, type Phrase } from "./phrases.ts";
import { standardize } from "./standard-forms.ts";
import type { Token } from "./tokens.ts";

export interface Passage {
  root?: Phrase;
  tokens: Token[];
  stops: Token[];
}

/** The tokens have had their brackets folded. */
export function analyse(tokens: readonly Token[], lexicon: Lexicon): Passage[] {
  return splitPassages(tokens).map((passage) => {
    const end = passage.findLastIndex(({ category }) => category !== "stop" && category !== "comma") + 1;
    const phrases = readPhrases(standardize(joinCompounds(passage.slice(0, end), lexicon), lexicon), lexicon);
    for (const correct of CORRECTIONS) correct(phrases, lexicon);
    return { root: linkPhrases(phrases, lexicon), tokens: passage.slice(0, end), stops: passage.slice(end) };
  });
}

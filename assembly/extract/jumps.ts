import { Arena } from "../memory/arena";
import { MAX_SENTENCE_WORDS } from "../rules/rule";
import { Bitext } from "./bitext";

/** The least distortion limit that allows `share` of the jumps which the alignments make between source words. */
export function jumpQuantile(bitext: Bitext, share: f64): i32 {
  const scratch = Arena.create();
  const counts = scratch.span<i32>(MAX_SENTENCE_WORDS + 1);
  let total: f64 = 0;
  for (let pair = 0; pair < bitext.size; pair++) {
    const target = bitext.target.sentence(pair);
    let previousEnd = 0;
    for (let j = 0; j < bitext.target.lengthOf(pair); j++) {
      if (!target[j].linkCount) continue;
      const jump = abs<i32>(target[j].firstLink - previousEnd);
      counts[jump]++;
      total++;
      previousEnd = target[j].lastLink + 1;
    }
  }
  let limit = 0;
  for (let allowed = <f64>counts[0]; allowed < share * total; allowed += counts[limit]) limit++;
  scratch.destroy();
  return limit;
}

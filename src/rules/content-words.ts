import { lowerCase } from "../text/characters.ts";
import { JOINER } from "../text/words.ts";

const FUNCTION_WORDS = new Set(
  [
    "a an the this that these those some any each such",
    "i me my mine myself you your yours yourself yourselves he him his himself she her hers herself it its itself",
    "we us our ours ourselves they them their theirs themselves oneself there here",
    "who whom whose which what when where why how whether",
    "be am is are was were been being do does did done doing have has had having get gets got gotten getting",
    "will would shall should can could may might must let please 's 'm 're 've 'll 'd",
    "of to in on at for with by from as into onto about over up down out off through upon than like",
    "and or but so if because though although while since then also too just very well oh",
  ].flatMap((line) => line.split(" ")),
);
const HAS_SUBSTANCE = /[\da-z\u00c0-\u1fff\u3041-\u9fff]|^｟/;

/** Whether losing an English word would lose meaning. Negations and numbers count; punctuation does not. */
export function isContentWord(englishWord: string): boolean {
  const word = lowerCase(englishWord);
  return !FUNCTION_WORDS.has(word) && HAS_SUBSTANCE.test(word) && !word.startsWith(JOINER);
}

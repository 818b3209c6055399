/** What a language model makes of one or more sentences. Every field adds up over sentences. */
export interface TextScore {
  sentences: number;
  words: number;
  unknownWords: number;
  /** Of the words and the end of each sentence. */
  log10Probability: number;
  /** The part of `log10Probability` that is due to unknown words. */
  unknownLog10Probability: number;
}

/** From a sentence's natural logarithms. */
export function toScore(words: number, total: number, unknownWords: number, unknownTotal: number): TextScore {
  return {
    sentences: 1,
    words,
    unknownWords,
    log10Probability: total / Math.LN10,
    unknownLog10Probability: unknownTotal / Math.LN10,
  };
}

export function totalScore(scores: readonly TextScore[]): TextScore {
  const sum = (field: keyof TextScore): number => scores.reduce((total, score) => total + score[field], 0);
  return {
    sentences: sum("sentences"),
    words: sum("words"),
    unknownWords: sum("unknownWords"),
    log10Probability: sum("log10Probability"),
    unknownLog10Probability: sum("unknownLog10Probability"),
  };
}

/** Per word, counting the end of each sentence as one, as KenLM does. No text at all has a perplexity of 1. */
export function perplexity({ log10Probability, words, sentences }: TextScore): number {
  return 10 ** (-log10Probability / Math.max(words + sentences, 1));
}

export function perplexityOfKnownWords(score: TextScore): number {
  const log10Probability = score.log10Probability - score.unknownLog10Probability;
  return perplexity({ ...score, log10Probability, words: score.words - score.unknownWords });
}

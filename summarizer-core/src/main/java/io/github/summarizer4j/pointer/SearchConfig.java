package io.github.summarizer4j.pointer;

/**
 * A model's own search settings. Lengths count tokens and come from its training summaries.
 *
 * @param lengthPenalty α of equation 5.12
 * @param tokensPerWord converts limits in words
 * @param keepClauses whether summaries are held to whole clauses of the source
 */
public record SearchConfig(
    int beams,
    double lengthPenalty,
    double covscoreWeight,
    int minLength,
    int maxLength,
    double tokensPerWord,
    boolean keepClauses) {

  public SearchConfig withLengths(int min, int max, double perWord) {
    return new SearchConfig(beams, lengthPenalty, covscoreWeight, min, max, perWord, keepClauses);
  }
}

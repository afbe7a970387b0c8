package io.github.summarizer4j;

import java.util.List;

/**
 * What a model looked at while it wrote a summary.
 *
 * @param sourceTokens the tokens that the model read
 * @param sourceSentences the sentences that the model read
 * @param steps one for each token that it wrote
 */
public record Trace(List<Span> sourceTokens, List<Span> sourceSentences, List<Step> steps) {
  public Trace {
    sourceTokens = List.copyOf(sourceTokens);
    sourceSentences = List.copyOf(sourceSentences);
    steps = List.copyOf(steps);
  }

  /**
   * The writing of one token.
   *
   * @param token as the model's vocabulary spells it
   * @param attention a weight for each source token
   * @param sentenceScores a score from 0 to 1 for each source sentence
   * @param beta the share of probability given to the vocabulary, the rest going to copying; 1 for
   *     a model without a pointer
   */
  public record Step(String token, List<Float> attention, List<Float> sentenceScores, float beta) {
    public Step {
      attention = List.copyOf(attention);
      sentenceScores = List.copyOf(sentenceScores);
    }
  }
}

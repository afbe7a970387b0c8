package io.github.summarizer4j.eval.baseline;

import io.github.summarizer4j.SummarizerException;
import java.util.Arrays;
import java.util.BitSet;

/** PageRank over sentences, joined by shared terms over the sum of their lengths' logarithms. */
final class TextRank {
  /** The graph has a weight for each pair of sentences: 50 MB at this size. */
  static final int MAX_SENTENCES = 5_000;

  private static final double DAMPING = 0.85;
  private static final double TOLERANCE = 1e-7;

  private TextRank() {}

  static double[] scores(SentenceTerms text) {
    float[][] weights = weights(text.sets());
    double[] ranks = new double[weights.length];
    Arrays.fill(ranks, 1);
    double[] degrees = multiply(weights, ranks);
    double[] shares = new double[ranks.length];
    for (double change = 1; change > TOLERANCE; ) {
      Arrays.setAll(shares, i -> degrees[i] == 0 ? 0 : ranks[i] / degrees[i]);
      double[] received = multiply(weights, shares);
      change = 0;
      for (int i = 0; i < ranks.length; i++) {
        double rank = 1 - DAMPING + DAMPING * received[i];
        change = Math.max(change, Math.abs(rank - ranks[i]));
        ranks[i] = rank;
      }
    }
    return ranks;
  }

  /** Returns the lower triangle of the symmetric weights. */
  private static float[][] weights(int[][] sentences) {
    if (sentences.length > MAX_SENTENCES) {
      throw new SummarizerException(
          "TextRank takes up to %d sentences, but this text has %d"
              .formatted(MAX_SENTENCES, sentences.length));
    }
    double[] logLengths = Arrays.stream(sentences).mapToDouble(s -> Math.log(s.length)).toArray();
    float[][] weights = new float[sentences.length][];
    for (int i = 0; i < sentences.length; i++) {
      BitSet terms = new BitSet();
      Arrays.stream(sentences[i]).forEach(terms::set);
      weights[i] = new float[i];
      for (int j = 0; j < i; j++) {
        int shared = 0;
        for (int term : sentences[j]) {
          shared += terms.get(term) ? 1 : 0;
        }
        // Two sentences of one term each would divide by zero.
        weights[i][j] = (float) (shared / Math.max(Math.log(2), logLengths[i] + logLengths[j]));
      }
    }
    return weights;
  }

  private static double[] multiply(float[][] lowerTriangle, double[] vector) {
    double[] product = new double[vector.length];
    for (int i = 0; i < vector.length; i++) {
      for (int j = 0; j < i; j++) {
        product[i] += lowerTriangle[i][j] * vector[j];
        product[j] += lowerTriangle[i][j] * vector[i];
      }
    }
    return product;
  }
}

package io.github.summarizer4j.eval.baseline;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Scores a sentence by its best cluster: significant words squared, over the cluster's length. */
final class Luhn {
  private static final int SIGNIFICANT_FREQUENCY = 2;
  private static final int LONGEST_GAP = 4;

  private Luhn() {}

  static double[] scores(SentenceTerms text) {
    int[] frequency = new int[text.termCount()];
    text.words().stream()
        .flatMapToInt(Arrays::stream)
        .filter(id -> id != SentenceTerms.STOP_WORD)
        .forEach(id -> frequency[id]++);
    return text.words().stream()
        .mapToDouble(sentence -> bestCluster(sentence, frequency))
        .toArray();
  }

  private static double bestCluster(int[] sentence, int[] frequency) {
    int[] significant =
        IntStream.range(0, sentence.length)
            .filter(
                i ->
                    sentence[i] != SentenceTerms.STOP_WORD
                        && frequency[sentence[i]] >= SIGNIFICANT_FREQUENCY)
            .toArray();
    double best = 0;
    for (int first = 0, last = 0; last < significant.length; last++) {
      if (last + 1 == significant.length
          || significant[last + 1] - significant[last] - 1 > LONGEST_GAP) {
        double count = last - first + 1;
        best = Math.max(best, count * count / (significant[last] - significant[first] + 1));
        first = last + 1;
      }
    }
    return best;
  }
}

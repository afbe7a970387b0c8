package io.github.summarizer4j.benchmarks;

import static java.util.stream.Collectors.joining;

import io.github.summarizer4j.eval.Rouge;
import java.util.Random;
import java.util.stream.IntStream;

/** Scores two random texts of so many words, in sentences and as one. Run it in a small heap. */
public final class LongRouge {
  private LongRouge() {}

  public static void main(String[] arguments) {
    int words = Integer.parseInt(arguments[0]);
    System.out.printf("heap limit: %d MB%n", Runtime.getRuntime().maxMemory() >> 20);
    Random random = new Random(1);
    for (int sentenceLength : new int[] {20, words}) {
      String summary = text(random, words, sentenceLength);
      String reference = text(random, words, sentenceLength);
      long start = System.nanoTime();
      double f1 = Rouge.standard().score(summary, reference).rougeLsum().f1();
      System.out.printf(
          "sentences of %d words: ROUGE-Lsum %.4f in %.2f s%n",
          sentenceLength, f1, (System.nanoTime() - start) / 1e9);
    }
  }

  /** Word frequencies follow Zipf's law. */
  private static String text(Random random, int words, int sentenceLength) {
    return IntStream.rangeClosed(1, words)
        .mapToObj(
            i ->
                "w"
                    + (int) Math.pow(words, random.nextDouble())
                    + (i % sentenceLength == 0 ? "\n" : " "))
        .collect(joining());
  }
}

package io.github.summarizer4j.benchmarks;

import com.google.gson.Gson;
import io.github.summarizer4j.FactChecker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Compares the fact checker's speed with transformers', on the same checkpoint, pairs and threads.
 * Our time includes reading each source and finding its evidence.
 *
 * <p>Arguments: files that {@code peers/transformers_check.py} wrote for the same pairs.
 */
public final class CheckSpeed {
  private record Pair(String document, String summary, double support) {}

  private record Peer(String model, int threads, double seconds, List<Pair> pairs) {}

  private CheckSpeed() {}

  public static void main(String[] arguments) throws IOException {
    Peer first = read(arguments[0]);
    List<Pair> pairs = first.pairs;
    try (FactChecker checker =
        FactChecker.builder().model(first.model).threads(first.threads).build()) {
      checker.check(pairs.get(0).document, pairs.get(0).summary);
      long start = System.nanoTime();
      double[] gaps =
          pairs.stream()
              .mapToDouble(
                  it -> Math.abs(checker.check(it.document, it.summary).support() - it.support))
              .sorted()
              .toArray();
      double seconds = (System.nanoTime() - start) / 1e9;
      System.out.printf(
          "%.2f sentences a second; gap in support: median %.3f, largest %.3f%n",
          pairs.size() / seconds, gaps[gaps.length / 2], gaps[gaps.length - 1]);
      for (String file : arguments) {
        double theirs = read(file).seconds;
        System.out.printf(
            "%s: %.2f a second; we are %.2f times as fast%n",
            file, pairs.size() / theirs, theirs / seconds);
      }
    }
  }

  private static Peer read(String file) throws IOException {
    return new Gson().fromJson(Files.readString(Path.of(file)), Peer.class);
  }
}

package io.github.summarizer4j.benchmarks;

import io.github.summarizer4j.FactCheck;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.internal.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Prints a model's checked summaries of short texts, for a reader to label, and what checking cost.
 * Each sentence that the checker was asked about is printed too; with the quotations, those are the
 * summary as it would have been without a checker.
 *
 * <p>Arguments: a model, then pairs of a dataset and how many of its short texts to take.
 */
public final class CheckedSummaries {
  private static final int FEWEST_WORDS = 50;
  private static final int MOST_WORDS = 160;

  private CheckedSummaries() {}

  public static void main(String[] arguments) {
    List<String> texts = new ArrayList<>();
    for (int i = 1; i < arguments.length; i += 2) {
      try (Stream<Example> rows = Datasets.reader().readDocuments(Path.of(arguments[i]))) {
        rows.map(Example::document)
            .filter(it -> Words.count(it) >= FEWEST_WORDS && Words.count(it) <= MOST_WORDS)
            .limit(Long.parseLong(arguments[i + 1]))
            .forEach(texts::add);
      }
    }
    long[] checking = new long[1];
    try (FactChecker checker = FactChecker.builder().threads(1).build()) {
      FactChecker watched =
          (source, sentence) -> {
            long start = cpuNanos();
            FactCheck check = checker.check(source, sentence);
            checking[0] += cpuNanos() - start;
            System.out.printf(
                "  %s %.2f %s%n",
                check.supported() ? "passed" : "FAILED", check.support(), sentence);
            return check;
          };
      try (Summarizer summarizer =
          Summarizer.builder().model(arguments[0]).threads(1).factChecker(watched).build()) {
        long start = cpuNanos();
        for (int i = 0; i < texts.size(); i++) {
          System.out.printf("%d. %s%n", i + 1, Words.singleSpaced(texts.get(i)));
          summarizer
              .summarize(texts.get(i))
              .sentences()
              .forEach(it -> System.out.println("  > " + it.text()));
        }
        double all = (cpuNanos() - start) / 1e9 / texts.size();
        double check = checking[0] / 1e9 / texts.size();
        System.out.printf(
            "CPU-seconds a summary: %.2f to write, %.2f to check%n", all - check, check);
      }
    }
  }

  private static long cpuNanos() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
  }
}

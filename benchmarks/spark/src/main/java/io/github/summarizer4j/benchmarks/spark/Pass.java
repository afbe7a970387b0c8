package io.github.summarizer4j.benchmarks.spark;

import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** One timed run over some articles. */
record Pass(List<String> articles, List<String> summaries, double seconds) implements Serializable {
  static Pass time(List<String> articles, UnaryOperator<List<String>> summarize) {
    long start = System.nanoTime();
    List<String> summaries = summarize.apply(articles);
    return new Pass(articles, summaries, (System.nanoTime() - start) / 1e9);
  }

  double rate() {
    return articles.size() / seconds;
  }

  /** Counts the rows whose summaries are equal; none, if a row was lost or repeated. */
  long sameAs(Pass other) {
    return summaries.size() != other.summaries.size()
        ? 0
        : IntStream.range(0, summaries.size())
            .filter(row -> other.summaries.get(row).equals(summaries.get(row)))
            .count();
  }
}

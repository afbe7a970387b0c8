package io.github.summarizer4j.benchmarks.spark;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Times {@code summarizeAll} on two threads, in a JVM without Spark, and saves the passes for
 * {@link ClusterPasses}: DATASET ROWS OUTPUT. No two passes share an article.
 */
public final class ApiPasses {
  private static final int PASSES = 3;

  private ApiPasses() {}

  public static void main(String[] arguments) throws IOException {
    int rows = Integer.parseInt(arguments[1]);
    List<String> articles;
    try (Stream<Example> examples = Datasets.read(Path.of(arguments[0]))) {
      articles = examples.limit((long) PASSES * rows).map(Example::document).toList();
    }
    if (articles.size() < PASSES * rows) {
      throw new IllegalArgumentException("The dataset needs " + PASSES * rows + " rows");
    }
    List<Pass> passes = new ArrayList<>();
    try (Summarizer summarizer = Summarizer.builder().threads(ClusterPasses.EXECUTORS).build()) {
      for (int pass = 0; pass < PASSES; pass++) {
        passes.add(
            Pass.time(
                List.copyOf(articles.subList(pass * rows, (pass + 1) * rows)),
                texts -> summarizer.summarizeAll(texts).stream().map(Summary::text).toList()));
      }
    }
    try (ObjectOutputStream out =
        new ObjectOutputStream(Files.newOutputStream(Path.of(arguments[2])))) {
      out.writeObject(passes.toArray(Pass[]::new));
    }
  }
}

package io.github.summarizer4j.examples;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.data.DatasetReader;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Summarizes each row of a dataset, on all cores. */
public final class DatasetSummaries {
  private DatasetSummaries() {}

  public static void main(String[] args) {
    List<String> articles = read(Path.of(args[0]));

    try (Summarizer summarizer = Summarizer.create()) {
      summarizer.summarizeAll(articles).forEach(System.out::println);
    }
  }

  private static List<String> read(Path dataset) {
    DatasetReader reader = Datasets.reader().onBadRow(row -> System.err.println(row.getMessage()));
    try (Stream<Example> rows = reader.readDocuments(dataset)) {
      return rows.map(Example::document).toList();
    }
  }
}

package io.github.summarizer4j.benchmarks;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerBuilder;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.weights.ModelFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The model under test: the bundled one, or the folder in the system property {@code model}. */
final class Subject {
  private Subject() {}

  static SummarizerBuilder builder() {
    return folder().map(it -> Summarizer.builder().model(it)).orElseGet(Summarizer::builder);
  }

  static ModelFiles files() {
    return folder().map(ModelFiles::in).orElseGet(ModelFiles::bundled);
  }

  static List<Example> rows(String dataset, long limit) {
    try (Stream<Example> rows = Datasets.read(Path.of(dataset))) {
      return rows.limit(limit).toList();
    }
  }

  private static Optional<Path> folder() {
    return Optional.ofNullable(System.getProperty("model")).map(Path::of);
  }
}

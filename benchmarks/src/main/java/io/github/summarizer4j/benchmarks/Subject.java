package io.github.summarizer4j.benchmarks;

import com.google.gson.Gson;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerBuilder;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.internal.hub.Hub;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The model under test, and its data. In place of the bundled model, the system property {@code
 * model} may name a folder.
 */
final class Subject {
  static final String BUNDLED = "bundled";
  static final int THREADS =
      Integer.getInteger("threads", Runtime.getRuntime().availableProcessors());

  private Subject() {}

  static SummarizerBuilder builder() {
    return builder(BUNDLED);
  }

  /** Takes a hub id or {@link #BUNDLED}. */
  static SummarizerBuilder builder(String model) {
    SummarizerBuilder builder =
        Summarizer.builder()
            .precision(Precision.valueOf(System.getProperty("precision", "AUTO")))
            .threads(THREADS);
    return model.equals(BUNDLED)
        ? folder().map(builder::model).orElse(builder)
        : builder.model(model);
  }

  /** A checkpoint in int8 with its own search and input, as CTranslate2 runs it. */
  static Summarizer withoutShortcuts(String hubId) {
    return builder(hubId).exact(true).precision(Precision.INT8).build();
  }

  static ModelFiles files(String model) {
    if (model.equals(BUNDLED)) {
      return folder().map(ModelFiles::in).orElseGet(ModelFiles::bundled);
    }
    return ModelFiles.in(
        new Hub(System.getenv()).download(model, "main", (file, done, all) -> {}, unused -> {}));
  }

  static List<Example> rows(String dataset, long limit) {
    try (Stream<Example> rows = Datasets.read(Path.of(dataset))) {
      return rows.limit(limit).toList();
    }
  }

  /** Writes a JSON object for each row: its id, and its value in one column. */
  static void save(Path file, List<Example> rows, String column, List<String> values)
      throws IOException {
    Gson gson = new Gson();
    Files.write(
        file,
        IntStream.range(0, rows.size())
            .mapToObj(i -> gson.toJson(Map.of("id", rows.get(i).id(), column, values.get(i))))
            .toList());
  }

  /** The rows' documents end to end, up to a number of words. */
  static String joined(List<Example> rows, int words) {
    StringBuilder text = new StringBuilder();
    int left = words;
    for (Example row : rows) {
      String[] parts = row.document().split("(?<=\\s)(?=\\S)", left + 1);
      Arrays.stream(parts).limit(left).forEach(text::append);
      left -= parts.length;
      if (left <= 0) {
        return text.toString();
      }
      text.append("\n\n");
    }
    throw new IllegalArgumentException("The dataset has fewer than " + words + " words");
  }

  private static Optional<Path> folder() {
    return Optional.ofNullable(System.getProperty("model")).map(Path::of);
  }
}

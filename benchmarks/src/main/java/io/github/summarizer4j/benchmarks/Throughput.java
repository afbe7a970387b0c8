package io.github.summarizer4j.benchmarks;

import com.google.gson.Gson;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.data.Example;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Times a model and saves its summaries for {@code evaluate}: DATASET ROWS single|batch OUTPUT
 * [HUB_ID]. System properties: {@code threads}, {@code precision}, {@code shortcuts=false} for the
 * checkpoint's own search and input, and {@code warmUp} with {@code warmUpRows} for a dataset to
 * summarize first.
 */
public final class Throughput {
  private static final boolean SHORTCUTS = !"false".equals(System.getProperty("shortcuts"));

  private Throughput() {}

  public static void main(String[] arguments) throws IOException {
    List<Example> rows = Subject.rows(arguments[0], Long.parseLong(arguments[1]));
    boolean batch = arguments[2].equals("batch");
    String model = arguments.length > 4 ? arguments[4] : Subject.BUNDLED;
    try (Summarizer summarizer =
        SHORTCUTS ? Subject.builder(model).build() : Subject.withoutShortcuts(model)) {
      String warmUp = System.getProperty("warmUp");
      if (warmUp != null) {
        summarize(summarizer, Subject.rows(warmUp, Integer.getInteger("warmUpRows", 1)), batch);
      }
      long start = System.nanoTime();
      List<Summary> summaries = summarize(summarizer, rows, batch);
      System.out.printf(
          Locale.ROOT,
          "%.3f documents/s, %d MB at the peak%n",
          rows.size() * 1e9 / (System.nanoTime() - start),
          Resident.peakMegabytes(ProcessHandle.current()));
      Gson gson = new Gson();
      Files.write(
          Path.of(arguments[3]),
          IntStream.range(0, rows.size())
              .mapToObj(i -> Map.of("id", rows.get(i).id(), "summary", summaries.get(i).lines()))
              .map(gson::toJson)
              .toList());
    }
  }

  private static List<Summary> summarize(Summarizer summarizer, List<Example> rows, boolean batch) {
    List<String> texts = rows.stream().map(Example::document).toList();
    SummaryOptions options = SummaryOptions.builder().grounded(SHORTCUTS).build();
    return batch
        ? summarizer.summarizeAll(texts, options)
        : texts.stream().map(text -> summarizer.summarize(text, options)).toList();
  }
}

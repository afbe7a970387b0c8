package io.github.summarizer4j.benchmarks;

import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.data.Example;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/**
 * Times a model and saves its summaries for {@code evaluate}: DATASET ROWS MODES OUTPUT [HUB_ID].
 * The modes are {@code single}, {@code batch} and {@code threads}, joined by commas. The model
 * {@code checker} is the fact checker, on each row's reference. System properties: {@code threads},
 * {@code precision}, {@code shortcuts=false} for the checkpoint's own search and input, and {@code
 * warmUp} with {@code warmUpRows} for a dataset to summarize first.
 */
public record Throughput(
    Function<Example, String> one, Function<List<Example>, List<String>> batch) {
  private static final boolean SHORTCUTS = !"false".equals(System.getProperty("shortcuts"));
  private static final int CALLERS = 16;

  public static void main(String[] arguments) throws IOException {
    String model = arguments.length > 4 ? arguments[4] : Subject.BUNDLED;
    if (model.equals("checker")) {
      try (FactChecker checker = FactChecker.builder().threads(Subject.THREADS).build()) {
        Function<Example, String> one = it -> checker.check(it.document(), it.summary()).toString();
        new Throughput(one, rows -> rows.stream().map(one).toList()).measure(arguments);
      }
      return;
    }
    SummaryOptions options = SummaryOptions.builder().grounded(SHORTCUTS).build();
    try (Summarizer summarizer =
        SHORTCUTS ? Subject.builder(model).build() : Subject.withoutShortcuts(model)) {
      new Throughput(
              row -> summarizer.summarize(row.document(), options).lines(),
              rows ->
                  summarizer
                      .summarizeAll(rows.stream().map(Example::document).toList(), options)
                      .stream()
                      .map(Summary::lines)
                      .toList())
          .measure(arguments);
    }
  }

  private void measure(String[] arguments) throws IOException {
    List<Example> rows = Subject.rows(arguments[0], Long.parseLong(arguments[1]));
    List<String> modes = List.of(arguments[2].split(",", -1));
    String warmUp = System.getProperty("warmUp");
    if (warmUp != null) {
      run(modes.get(0), Subject.rows(warmUp, Integer.getInteger("warmUpRows", 1)));
    }
    for (String mode : modes) {
      long start = System.nanoTime();
      List<String> summaries = run(mode, rows);
      System.out.printf(
          Locale.ROOT,
          "%s: %.3f documents/s, %d MB at the peak%n",
          mode,
          rows.size() * 1e9 / (System.nanoTime() - start),
          Resident.peakMegabytes(ProcessHandle.current()));
      Subject.save(Path.of(arguments[3]), rows, "summary", summaries);
    }
  }

  private List<String> run(String mode, List<Example> rows) {
    return switch (mode) {
      case "single" -> rows.stream().map(one).toList();
      case "batch" -> batch.apply(rows);
      case "threads" -> fromManyThreads(rows);
      default -> throw new IllegalArgumentException("There is no mode " + mode);
    };
  }

  private List<String> fromManyThreads(List<Example> rows) {
    ExecutorService callers = Executors.newFixedThreadPool(CALLERS);
    try {
      List<CompletableFuture<String>> calls =
          rows.stream()
              .map(row -> CompletableFuture.supplyAsync(() -> one.apply(row), callers))
              .toList();
      return calls.stream().map(CompletableFuture::join).toList();
    } finally {
      callers.shutdown();
    }
  }
}

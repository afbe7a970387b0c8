package io.github.summarizer4j.benchmarks;

import com.google.gson.Gson;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerBuilder;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.data.Example;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Times a model's load and its summaries, with no warm-up, and saves them for {@code evaluate}:
 * DATASET ROWS single|batch OUTPUT [HUB_ID]. The system properties {@code threads} and {@code
 * precision} go to the builder.
 */
public final class Throughput {
  private Throughput() {}

  public static void main(String[] arguments) throws IOException {
    List<Example> rows = Subject.rows(arguments[0], Long.parseLong(arguments[1]));
    List<String> texts = rows.stream().map(Example::document).toList();
    SummarizerBuilder builder =
        (arguments.length > 4 ? Summarizer.builder().model(arguments[4]) : Subject.builder())
            .precision(Precision.valueOf(System.getProperty("precision", "AUTO")))
            .threads(Integer.getInteger("threads", Runtime.getRuntime().availableProcessors()));
    long start = System.nanoTime();
    try (Summarizer summarizer = builder.build()) {
      long loaded = System.nanoTime();
      Duration cpu = cpuTime();
      List<Summary> summaries =
          arguments[2].equals("batch")
              ? summarizer.summarizeAll(texts)
              : texts.stream().map(summarizer::summarize).toList();
      System.out.printf(
          Locale.ROOT,
          "{\"documentsPerSecond\": %.3f, \"cpuSecondsPerDocument\": %.4f, \"peakMegabytes\": %d, \"loadSeconds\": %.2f}%n",
          texts.size() * 1e9 / (System.nanoTime() - loaded),
          cpuTime().minus(cpu).toNanos() / 1e9 / texts.size(),
          Resident.peakMegabytes(),
          (loaded - start) / 1e9);
      Gson gson = new Gson();
      Files.write(
          Path.of(arguments[3]),
          IntStream.range(0, rows.size())
              .mapToObj(
                  i ->
                      gson.toJson(
                          Map.of("id", rows.get(i).id(), "summary", summaries.get(i).lines())))
              .toList());
    }
  }

  private static Duration cpuTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}

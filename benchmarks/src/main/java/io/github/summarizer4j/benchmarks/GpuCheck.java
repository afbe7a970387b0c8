package io.github.summarizer4j.benchmarks;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerBuilder;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Evaluator;
import io.github.summarizer4j.eval.Metric;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Parity and speed of a GPU beside this machine's CPU: DATASET ROWS MODEL... It fails if fp32 gives
 * different summaries for more than a few rows, or the defaults score significantly worse. With the
 * system property {@code device=CPU} it checks only itself.
 */
public final class GpuCheck {
  private static final Device DEVICE = Device.valueOf(System.getProperty("device", "CUDA"));

  /** Sums are ordered differently, so near ties may fall either way. */
  private static final double LEAST_EQUAL = 0.9;

  /** These are slow on a CPU. */
  private static final int SINGLE_ROWS = 30;

  private record Run(List<String> summaries, double single, double batch) {}

  private GpuCheck() {}

  public static void main(String[] arguments) {
    List<Example> rows = Subject.rows(arguments[0], Long.parseLong(arguments[1]));
    List<String> texts = rows.stream().map(Example::document).toList();
    List<String> few = texts.stream().limit(SINGLE_ROWS).toList();
    boolean passed = true;
    for (String model : List.of(arguments).subList(2, arguments.length)) {
      List<String> exact = inFp32(model, DEVICE, few);
      List<String> expected = inFp32(model, Device.CPU, few);
      long equal =
          IntStream.range(0, few.size()).filter(i -> exact.get(i).equals(expected.get(i))).count();
      Run gpu = run(Subject.builder(model).device(DEVICE), texts, few);
      Run cpu = run(Subject.builder(model).device(Device.CPU), texts, few);
      Evaluation onGpu = Evaluator.create().evaluate(gpu.summaries(), rows);
      var gap = onGpu.compare(Evaluator.create().evaluate(cpu.summaries(), rows), Metric.ROUGE_1);
      System.out.printf(
          Locale.ROOT,
          """
          %s on %s
            In fp32, %d of %d summaries equal the CPU's
            By default, ROUGE-1 less the CPU's: %s
            Documents/s alone: %.1f (CPU %.1f); in a batch: %.1f (CPU %.1f)
          """,
          model,
          DEVICE,
          equal,
          few.size(),
          gap,
          gpu.single(),
          cpu.single(),
          gpu.batch(),
          cpu.batch());
      passed &= equal >= LEAST_EQUAL * few.size() && gap.difference().high() >= 0;
    }
    System.exit(passed ? 0 : 1);
  }

  private static List<String> inFp32(String model, Device device, List<String> texts) {
    try (Summarizer summarizer =
        Subject.builder(model).device(device).precision(Precision.FP32).exact(true).build()) {
      return summarizer.summarizeAll(texts).stream().map(Summary::lines).toList();
    }
  }

  private static Run run(SummarizerBuilder builder, List<String> texts, List<String> few) {
    try (Summarizer summarizer = builder.build()) {
      summarizer.summarizeAll(few); // Loads the sessions for batches.
      long start = System.nanoTime();
      List<String> summaries = summarizer.summarizeAll(texts).stream().map(Summary::lines).toList();
      long middle = System.nanoTime();
      few.forEach(summarizer::summarize);
      return new Run(
          summaries,
          few.size() * 1e9 / (System.nanoTime() - middle),
          texts.size() * 1e9 / (middle - start));
    }
  }
}

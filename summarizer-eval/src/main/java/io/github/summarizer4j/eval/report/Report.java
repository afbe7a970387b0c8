package io.github.summarizer4j.eval.report;

import io.github.summarizer4j.eval.Comparison;
import io.github.summarizer4j.eval.Estimate;
import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Metric;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Systems side by side. The first is tested against each of the others, on ROUGE, BERTScore,
 * faithfulness and the user's own metrics. Immutable and thread-safe.
 */
public final class Report {
  private static final int SHOWN_EXAMPLES = 20;

  private final List<Evaluation> systems;
  private final List<Metric> compared;
  private final List<Rival> rivals = new ArrayList<>();

  /** The first system's comparisons with another, in the order of {@link #compared}. */
  record Rival(String name, List<Comparison> comparisons) {}

  private Report(List<Evaluation> systems) {
    if (systems.isEmpty()) {
      throw new IllegalArgumentException("A report needs at least one evaluation");
    }
    this.systems = List.copyOf(systems);
    compared =
        metrics().stream()
            .filter(m -> Metric.ROUGE.contains(m) || isChosen(m))
            .filter(m -> systems.stream().allMatch(s -> s.has(m)))
            .toList();
    for (Evaluation other : systems.subList(1, systems.size())) {
      systems.get(0).compare(other, Metric.WORDS); // Refuses other examples, whatever is compared.
      rivals.add(
          new Rival(
              other.name(), compared.stream().map(m -> systems.get(0).compare(other, m)).toList()));
    }
  }

  /**
   * Compares systems.
   *
   * @throws IllegalArgumentException unless there is a system, and all were measured on the same
   *     examples with the same settings
   */
  public static Report of(List<Evaluation> systems) {
    return new Report(systems);
  }

  /** See {@link #of(List)}. */
  public static Report of(Evaluation... systems) {
    return of(List.of(systems));
  }

  /** Returns aligned text for a terminal. */
  public String table() {
    StringBuilder text = new StringBuilder(aligned(metricRows(metrics())));
    if (hasComparisons()) {
      text.append('\n').append(aligned(comparisonRows()));
    }
    text.append('\n').append(note()).append('\n');
    metrics().stream()
        .filter(m -> m.isBuiltIn() && (compared.contains(m) || m.equals(Metric.COPY_RATE)))
        .forEach(metric -> text.append(signature(metric)).append('\n'));
    return text.toString();
  }

  /** Returns a JSON object of {@code systems} and {@code comparisons}, with shares from 0 to 1. */
  public String json() {
    return Json.report(systems, rivals, compared);
  }

  /** Returns one system's JSON object, as {@link #json()} lists it. */
  public static String json(Evaluation system) {
    return Json.system(system);
  }

  /**
   * Returns a web page that opens with the main figures and the first system's worst examples. The
   * other figures and the first 20 examples are folded away. It has no script and loads nothing.
   */
  public String html() {
    return html(SHOWN_EXAMPLES);
  }

  /** Returns a web page with so many of the first examples, and no more of the worst. */
  public String html(int examples) {
    return HtmlPage.render(this, examples);
  }

  List<Evaluation> systems() {
    return systems;
  }

  /** Those that at least one system has. */
  List<Metric> metrics() {
    return Stream.concat(
            Stream.of(Metric.values()), systems.stream().flatMap(s -> s.metrics().stream()))
        .distinct()
        .filter(m -> systems.stream().anyMatch(s -> s.has(m)))
        .toList();
  }

  /** The few that a page opens with: truth first. */
  List<Metric> mainMetrics() {
    return Stream.concat(
            Stream.of(
                Metric.FAITHFULNESS,
                Metric.UNSUPPORTED,
                Metric.ROUGE_1,
                Metric.ROUGE_2,
                Metric.BERT_SCORE,
                Metric.WORDS),
            metrics().stream().filter(m -> !m.isBuiltIn()))
        .filter(metrics()::contains)
        .toList();
  }

  boolean hasComparisons() {
    return !rivals.isEmpty() && !compared.isEmpty();
  }

  String note() {
    return "Examples: %d. %sShares are times 100, ± half of a 95%% bootstrap interval."
        .formatted(
            systems.get(0).examples().size(),
            systems.get(0).has(Metric.ROUGE_1) ? "ROUGE is F1. " : "");
  }

  String signature(Metric metric) {
    return systems.stream()
        .filter(s -> s.has(metric))
        .findFirst()
        .orElseThrow()
        .estimate(metric)
        .signature();
  }

  /** A header, then a row for each metric. */
  List<List<String>> metricRows(List<Metric> metrics) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row("", systems.stream().map(Evaluation::name).toList()));
    for (Metric metric : metrics) {
      rows.add(
          row(
              metric.label(),
              systems.stream().map(s -> cell(metric, s.estimate(metric))).toList()));
    }
    if (metrics.contains(Metric.BETA)) {
      rows.add(
          row(
              "Deviation of β",
              systems.stream().map(s -> Metric.BETA.format(s.betaDeviation())).toList()));
    }
    return rows;
  }

  /** A header, then a row for each system but the first. */
  List<List<String>> comparisonRows() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row(systems.get(0).name() + " minus", compared.stream().map(Metric::label).toList()));
    for (Rival rival : rivals) {
      rows.add(
          row(
              rival.name,
              IntStream.range(0, compared.size())
                  .mapToObj(i -> cell(compared.get(i), rival.comparisons.get(i)))
                  .toList()));
    }
    return rows;
  }

  /** Whether it is measured only on request. */
  private static boolean isChosen(Metric metric) {
    return !metric.isBuiltIn()
        || metric.equals(Metric.FAITHFULNESS)
        || metric.equals(Metric.BERT_SCORE);
  }

  private static String cell(Metric metric, Estimate estimate) {
    return Double.isNaN(estimate.value())
        ? "-"
        : metric.format(estimate.value())
            + " ±"
            + metric.format((estimate.high() - estimate.low()) / 2);
  }

  private static String cell(Metric metric, Comparison comparison) {
    Estimate difference = comparison.difference();
    return String.format(
        Locale.ROOT,
        "%s [%s, %s] p=%.3f",
        signed(metric, difference.value()),
        signed(metric, difference.low()),
        signed(metric, difference.high()),
        comparison.pValue());
  }

  private static String signed(Metric metric, double value) {
    return (value >= 0 ? "+" : "") + metric.format(value);
  }

  private static List<String> row(String label, List<String> cells) {
    List<String> row = new ArrayList<>(cells);
    row.add(0, label);
    return row;
  }

  private static String aligned(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    Arrays.setAll(widths, i -> rows.stream().mapToInt(row -> row.get(i).length()).max().orElse(0));
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      text.append(row.get(0)).append(" ".repeat(widths[0] - row.get(0).length()));
      for (int i = 1; i < widths.length; i++) {
        text.append(" ".repeat(widths[i] + 3 - row.get(i).length())).append(row.get(i));
      }
      text.append('\n');
    }
    return text.toString();
  }
}

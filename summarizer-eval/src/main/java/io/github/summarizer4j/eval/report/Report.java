package io.github.summarizer4j.eval.report;

import io.github.summarizer4j.eval.Comparison;
import io.github.summarizer4j.eval.Estimate;
import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Metric;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Systems side by side. The first is tested against each of the others, on every kind of ROUGE.
 * Immutable and thread-safe.
 */
public final class Report {
  private static final int SHOWN_EXAMPLES = 20;

  private final List<Evaluation> systems;
  private final List<Rival> rivals = new ArrayList<>();

  /** The first system's comparisons with another, in the order of {@link Metric#ROUGE}. */
  record Rival(String name, List<Comparison> comparisons) {}

  private Report(List<Evaluation> systems) {
    if (systems.isEmpty()) {
      throw new IllegalArgumentException("A report needs at least one evaluation");
    }
    this.systems = List.copyOf(systems);
    for (Evaluation other : systems.subList(1, systems.size())) {
      rivals.add(
          new Rival(
              other.name(),
              Metric.ROUGE.stream().map(m -> systems.get(0).compare(other, m)).toList()));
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
    StringBuilder text = new StringBuilder(aligned(metricRows()));
    if (!rivals.isEmpty()) {
      text.append('\n').append(aligned(comparisonRows()));
    }
    text.append('\n').append(note()).append('\n');
    Metric.ROUGE.forEach(metric -> text.append(signature(metric)).append('\n'));
    if (metrics().contains(Metric.COPY_RATE)) {
      text.append(signature(Metric.COPY_RATE)).append('\n');
    }
    return text.toString();
  }

  /** Returns a JSON object of {@code systems} and {@code comparisons}, with shares from 0 to 1. */
  public String json() {
    return Json.report(systems, rivals);
  }

  /** Returns one system's JSON object, as {@link #json()} lists it. */
  public static String json(Evaluation system) {
    return Json.system(system);
  }

  /** Returns a web page with the first 20 examples. It has no script and loads nothing. */
  public String html() {
    return html(SHOWN_EXAMPLES);
  }

  /** Returns a web page with so many of the first examples. */
  public String html(int examples) {
    return HtmlPage.render(this, examples);
  }

  List<Evaluation> systems() {
    return systems;
  }

  /** Those that at least one system has. */
  List<Metric> metrics() {
    return Arrays.stream(Metric.values())
        .filter(m -> systems.stream().anyMatch(s -> s.has(m)))
        .toList();
  }

  String note() {
    return "Examples: %d. ROUGE is F1. Shares are times 100, ± half of a 95%% bootstrap interval."
        .formatted(systems.get(0).examples().size());
  }

  String signature(Metric metric) {
    return systems.get(0).estimate(metric).signature();
  }

  /** A header, then a row for each metric. */
  List<List<String>> metricRows() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row("", systems.stream().map(Evaluation::name).toList()));
    for (Metric metric : metrics()) {
      rows.add(
          row(
              metric.label(),
              systems.stream().map(s -> cell(metric, s.estimate(metric))).toList()));
    }
    if (metrics().contains(Metric.BETA)) {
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
    rows.add(
        row(systems.get(0).name() + " minus", Metric.ROUGE.stream().map(Metric::label).toList()));
    rivals.forEach(
        rival -> rows.add(row(rival.name, rival.comparisons.stream().map(Report::cell).toList())));
    return rows;
  }

  private static String cell(Metric metric, Estimate estimate) {
    return Double.isNaN(estimate.value())
        ? "-"
        : metric.format(estimate.value())
            + " ±"
            + metric.format((estimate.high() - estimate.low()) / 2);
  }

  private static String cell(Comparison comparison) {
    Estimate difference = comparison.difference();
    return String.format(
        Locale.ROOT,
        "%+.2f [%+.2f, %+.2f] p=%.3f",
        100 * difference.value(),
        100 * difference.low(),
        100 * difference.high(),
        comparison.pValue());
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

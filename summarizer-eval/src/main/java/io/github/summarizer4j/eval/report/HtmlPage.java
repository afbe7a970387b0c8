package io.github.summarizer4j.eval.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.summarizer4j.FactCheck;
import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Metric;
import io.github.summarizer4j.eval.ScoredExample;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Lays out the report's web page. */
final class HtmlPage {
  private static final String PAGE =
      """
      <!DOCTYPE html>
      <html lang="en"><head><meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Summary evaluation</title><style>%s</style></head>
      <body><h1>Summary evaluation</h1>%s</body></html>
      """;
  private static final int WORST_SHOWN = 5;
  private static final List<String> NGRAMS = List.of("words", "2-grams", "3-grams", "4-grams");

  private final Markup page = new Markup();
  private final List<Evaluation> systems;

  private HtmlPage(List<Evaluation> systems) {
    this.systems = systems;
  }

  static String render(Report report, int examples) {
    HtmlPage html = new HtmlPage(report.systems());
    html.addTable(report.metricRows(report.mainMetrics()));
    html.page.add("<p class=\"note\">%s</p>", report.note());
    html.addWorst(Math.min(examples, WORST_SHOWN));
    html.page.add("<h2>More</h2>");
    html.fold("All figures", () -> html.addTable(report.metricRows(report.metrics())));
    if (report.hasComparisons()) {
      html.fold(
          "Paired differences, with 95% intervals and p-values",
          () -> html.addTable(report.comparisonRows()));
    }
    html.fold("Charts", html::addCharts);
    int first = Math.min(examples, report.systems().get(0).examples().size());
    if (first > 0) {
      html.fold("The first examples (" + first + ")", () -> html.addExamples(first));
    }
    html.fold(
        "Signatures: the settings behind each figure",
        () ->
            report
                .metrics()
                .forEach(it -> html.page.add("<code>%s</code><br>", report.signature(it))));
    return PAGE.formatted(style(), html.page);
  }

  private void fold(String title, Runnable content) {
    page.add("<details class=\"fold\"><summary>%s</summary>", title);
    content.run();
    page.add("</details>\n");
  }

  /** False sentences come first, then unsupported names and numbers, then the lowest ROUGE. */
  private void addWorst(int most) {
    List<ScoredExample> all = systems.get(0).examples();
    Comparator<ScoredExample> order =
        Comparator.comparingDouble(HtmlPage::failedSupport)
            .thenComparingInt(it -> -it.unsupported().size())
            .thenComparingDouble(it -> it.value(Metric.ROUGE_1));
    List<Integer> worst =
        IntStream.range(0, all.size())
            .boxed()
            .filter(
                i ->
                    failedSupport(all.get(i)) < 1
                        || !all.get(i).unsupported().isEmpty()
                        || !all.get(i).example().references().isEmpty())
            .sorted(Comparator.comparing(all::get, order))
            .limit(most)
            .toList();
    if (!worst.isEmpty()) {
      page.add("<h2>The worst examples of %s</h2>", systems.get(0).name());
      worst.forEach(i -> ExampleCard.addFaults(page, all.get(i)));
    }
  }

  private static double failedSupport(ScoredExample scored) {
    return scored.factCheck().filter(it -> !it.supported()).map(FactCheck::support).orElse(1.0);
  }

  private void addTable(List<List<String>> rows) {
    page.add("<div class=\"scroll\"><table><thead><tr>");
    rows.get(0).forEach(name -> page.add("<th scope=\"col\">%s</th>", name));
    page.add("</tr></thead><tbody>");
    for (List<String> row : rows.subList(1, rows.size())) {
      page.add("<tr><th scope=\"row\">%s</th>", row.get(0));
      row.subList(1, row.size()).forEach(cell -> page.add("<td>%s</td>", cell));
      page.add("</tr>\n");
    }
    page.add("</tbody></table></div>");
  }

  private void addCharts() {
    BarChart chart = new BarChart(page, systems);
    chart.addLegend();
    page.add("<div class=\"charts\">");
    chart.add("Repetition", "repeated n-grams per 100 words", byLength(Metric::repetition), NGRAMS);
    chart.add(
        "Copy rate",
        "% of summary sentences",
        List.of(Metric.COPY_RATE, Metric.WHOLE_SENTENCE_RATE),
        List.of("long common subsequence", "90% or more of a source sentence"));
    chart.add("Novelty", "% of n-grams not in the source", byLength(Metric::novelty), NGRAMS);
    chart.add(
        "Novelty", "% of n-grams not in the reference", byLength(Metric::referenceNovelty), NGRAMS);
    page.add("</div>");
  }

  private void addExamples(int count) {
    page.add("<p class=\"note\"><mark>Highlights</mark> mark runs of two or more words copied ")
        .add("from the source; a <mark class=\"alternate\">change of color</mark> ")
        .add("is a jump to another run.</p>");
    for (int i = 0; i < count; i++) {
      ExampleCard.add(page, systems, i);
    }
  }

  private static List<Metric> byLength(IntFunction<Metric> metric) {
    return IntStream.rangeClosed(1, NGRAMS.size()).mapToObj(metric).toList();
  }

  private static String style() {
    try (InputStream css = HtmlPage.class.getResourceAsStream("report.css")) {
      return new String(requireNonNull(css).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

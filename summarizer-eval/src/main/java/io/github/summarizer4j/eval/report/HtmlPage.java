package io.github.summarizer4j.eval.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Metric;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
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
  private static final List<String> NGRAMS = List.of("words", "2-grams", "3-grams", "4-grams");

  private final Markup page = new Markup();
  private final List<Evaluation> systems;

  private HtmlPage(List<Evaluation> systems) {
    this.systems = systems;
  }

  static String render(Report report, int examples) {
    HtmlPage html = new HtmlPage(report.systems());
    html.addTables(report);
    html.addCharts();
    html.addExamples(Math.min(examples, report.systems().get(0).examples().size()));
    html.page.add("<h2>Signatures</h2><p>");
    report
        .metrics()
        .forEach(metric -> html.page.add("<code>%s</code><br>", report.signature(metric)));
    return PAGE.formatted(style(), html.page.add("</p>"));
  }

  private void addTables(Report report) {
    page.add("<p class=\"note\">%s</p>", report.note());
    addTable(report.metricRows());
    if (systems.size() > 1) {
      page.add(
          "<h2>Paired differences</h2><p class=\"note\">With 95%% intervals and p-values.</p>");
      addTable(report.comparisonRows());
    }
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
    page.add("<h2>Charts</h2>");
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
    if (count > 0) {
      page.add("<h2>Examples</h2><p class=\"note\">The first %d. ", count)
          .add("<mark>Highlights</mark> mark runs of two or more words copied from the source; ")
          .add("a <mark class=\"alternate\">change of color</mark> is a jump to another run.</p>");
    }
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

package io.github.summarizer4j.eval.report;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Fragment;
import io.github.summarizer4j.eval.Metric;
import io.github.summarizer4j.eval.ScoredExample;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Shows one example: its references, then what each system wrote and where that came from. */
final class ExampleCard {
  private ExampleCard() {}

  static void add(Markup page, List<Evaluation> systems, int index) {
    Example example = systems.get(0).examples().get(index).example();
    page.add("<article><h3>Example %s</h3>", example.id());
    example
        .references()
        .forEach(text -> page.add("<h4>Reference</h4><p class=\"text\">%s</p>", text));
    for (int i = 0; i < systems.size(); i++) {
      addSystem(
          page, systems.get(i).name(), systems.get(i).examples().get(index), i == 0, index == 0);
    }
    page.add("</article>\n");
  }

  private static void addSystem(
      Markup page, String name, ScoredExample scored, boolean firstSystem, boolean firstExample) {
    page.add("<section class=\"system\"><h4>%s <small>", name);
    for (Metric metric : List.of(Metric.ROUGE_1, Metric.ROUGE_2, Metric.ROUGE_LSUM, Metric.BETA)) {
      if (!Double.isNaN(scored.value(metric))) {
        page.add(" · %s %s", metric.label(), metric.format(scored.value(metric)));
      }
    }
    List<Fragment> fragments = scored.copiedFragments();
    page.add("</small></h4><p class=\"text\">");
    addHighlighted(page, scored.summary(), fragments, Fragment::inSummary);
    page.add("</p>");
    if (!scored.unsupported().isEmpty()) {
      page.add(
          "<p class=\"unsupported\">Not in the source: %s</p>",
          String.join(", ", scored.unsupported()));
    }
    String source = scored.example().document();
    if (!source.isBlank()) {
      page.add(
          "<details%s><summary>Source</summary><p class=\"text source\">",
          firstSystem ? " open" : "");
      addHighlighted(page, source, fragments, Fragment::inSource);
      page.add("</p></details>");
    }
    scored
        .trace()
        .filter(trace -> !trace.steps().isEmpty())
        .ifPresent(
            trace -> {
              page.add("<details%s><summary>Attention</summary>", firstExample ? " open" : "");
              new HeatMaps(page, trace, source).add();
              page.add("</details>");
            });
    page.add("</section>");
  }

  /** A fragment has the same color in the summary and in the source. */
  private static void addHighlighted(
      Markup page, String text, List<Fragment> fragments, Function<Fragment, Span> side) {
    List<Span> spans = fragments.stream().map(side).toList();
    int at = 0;
    for (int i :
        IntStream.range(0, spans.size())
            .boxed()
            .sorted(Comparator.comparingInt(k -> spans.get(k).start()))
            .toList()) {
      // A stretch of the source may have been copied twice.
      int start = Math.max(at, spans.get(i).start());
      int end = spans.get(i).end();
      if (start < end) {
        page.add(
            i % 2 == 0 ? "%s<mark>%s</mark>" : "%s<mark class=\"alternate\">%s</mark>",
            text.substring(at, start),
            text.substring(start, end));
        at = end;
      }
    }
    page.add("%s", text.substring(at));
  }
}

package io.github.summarizer4j.eval.report;

import io.github.summarizer4j.FactCheck;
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
  private static final List<Metric> FIGURES =
      List.of(Metric.ROUGE_1, Metric.ROUGE_2, Metric.ROUGE_LSUM, Metric.BERT_SCORE, Metric.BETA);

  private ExampleCard() {}

  static void add(Markup page, List<Evaluation> systems, int index) {
    Example example = systems.get(0).examples().get(index).example();
    page.add("<article><h3>Example %s</h3>", example.id());
    addReferences(page, example);
    for (int i = 0; i < systems.size(); i++) {
      addSystem(
          page, systems.get(i).name(), systems.get(i).examples().get(index), i == 0, index == 0);
    }
    page.add("</article>\n");
  }

  /** Shows what is wrong with one summary, and folds its source away. */
  static void addFaults(Markup page, ScoredExample scored) {
    Example example = scored.example();
    page.add("<article><h3>Example %s ", example.id());
    addFigures(page, scored);
    page.add("</h3><p class=\"text\">");
    scored
        .factCheck()
        .ifPresentOrElse(
            check ->
                check
                    .sentences()
                    .forEach(
                        it ->
                            page.add(
                                it.supported() ? "%s " : "<mark class=\"false\">%s</mark> ",
                                it.text())),
            () -> page.add("%s", scored.summary()));
    page.add("</p>");
    addUnsupported(page, scored);
    addReferences(page, example);
    if (!example.document().isBlank()) {
      page.add(
          "<details><summary>Source</summary><p class=\"text source\">%s</p></details>",
          example.document());
    }
    page.add("</article>\n");
  }

  private static void addReferences(Markup page, Example example) {
    example
        .references()
        .forEach(text -> page.add("<h4>Reference</h4><p class=\"text\">%s</p>", text));
  }

  private static void addFigures(Markup page, ScoredExample scored) {
    page.add("<small>");
    for (Metric metric : FIGURES) {
      if (!Double.isNaN(scored.value(metric))) {
        page.add(" · %s&nbsp;%s", metric.label(), metric.format(scored.value(metric)));
      }
    }
    page.add("</small>");
  }

  private static void addUnsupported(Markup page, ScoredExample scored) {
    for (FactCheck.Sentence sentence :
        scored.factCheck().map(FactCheck::unsupported).orElse(List.of())) {
      page.add(
          "<div class=\"finding\"><div><h4>Unsupported <small>· support %.2f</small></h4><p>%s</p></div>",
          sentence.support(), sentence.text());
      page.add("<div><h4>Nearest in the source</h4>");
      sentence.evidence().forEach(it -> page.add("<p>%s</p>", it.in(scored.example().document())));
      page.add(
          sentence.evidence().isEmpty() ? "<p>Nothing like it.</p></div></div>" : "</div></div>");
    }
    if (!scored.unsupported().isEmpty()) {
      page.add(
          "<p class=\"unsupported\">Not in the source: %s</p>",
          String.join(", ", scored.unsupported()));
    }
  }

  private static void addSystem(
      Markup page, String name, ScoredExample scored, boolean firstSystem, boolean firstExample) {
    page.add("<section class=\"system\"><h4>%s ", name);
    addFigures(page, scored);
    List<Fragment> fragments = scored.copiedFragments();
    page.add("</h4><p class=\"text\">");
    addHighlighted(page, scored.summary(), fragments, Fragment::inSummary);
    page.add("</p>");
    addUnsupported(page, scored);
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

package io.github.summarizer4j.train;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerBuilder;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.eval.Rouge;
import io.github.summarizer4j.eval.RougeScores;
import io.github.summarizer4j.eval.Score;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.train.internal.corpus.Split;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shows what fine-tuning did, on texts that it did not learn from. */
record BeforeAndAfter(List<Example> rows, TrainingListener listener) {
  private static final int MOST_ROWS = 50;
  private static final int EXAMPLES = 3;
  private static final int SHOWN_CHARACTERS = 300;

  static BeforeAndAfter on(Split data, TrainingListener listener) {
    try (Stream<Example> rows = data.heldOut()) {
      return new BeforeAndAfter(
          rows.filter(it -> !it.document().isBlank() && !it.summary().isBlank())
              .filter(it -> it.document().length() <= Summarizer.MAX_CHARACTERS)
              .limit(MOST_ROWS)
              .toList(),
          listener);
    }
  }

  void report(SummarizerBuilder base, SummarizerBuilder tuned) {
    int words = (int) rows.stream().mapToInt(it -> Words.count(it.summary())).average().orElse(1);
    listener.onMessage(
        "ROUGE-1 / 2 / Lsum on %d validation rows, whose summaries have %d words:"
            .formatted(rows.size(), words));
    score("Opening", rows.stream().map(it -> opening(it.document(), words)).toList());
    List<String> before = summaries(base);
    score("Before", before);
    List<String> after = summaries(tuned);
    score("After", after);
    for (int i = 0; i < Math.min(EXAMPLES, rows.size()); i++) {
      listener.onMessage("Example " + (i + 1) + ":");
      show("Text", rows.get(i).document());
      show("Wanted", rows.get(i).summary());
      show("Before", before.get(i));
      show("After", after.get(i));
    }
  }

  private List<String> summaries(SummarizerBuilder model) {
    try (Summarizer summarizer = model.build()) {
      List<String> texts = rows.stream().map(Example::document).toList();
      return summarizer.summarizeAll(texts, SummaryOptions.defaults()).stream()
          .map(Summary::text)
          .toList();
    }
  }

  private void score(String name, List<String> summaries) {
    List<RougeScores> scores =
        IntStream.range(0, rows.size())
            .mapToObj(i -> Rouge.standard().score(summaries.get(i), rows.get(i).references()))
            .toList();
    String means =
        Stream.<Function<RougeScores, Score>>of(
                RougeScores::rouge1, RougeScores::rouge2, RougeScores::rougeLsum)
            .map(kind -> scores.stream().map(kind).mapToDouble(Score::f1).average().orElse(0))
            .map(mean -> String.format(Locale.ROOT, "%4.1f", 100 * mean))
            .collect(Collectors.joining(" / "));
    int words = (int) summaries.stream().mapToInt(Words::count).average().orElse(0);
    listener.onMessage("  %-8s %s  in %d words".formatted(name, means, words));
  }

  /** Control characters are left out, since a terminal would obey them. */
  private void show(String name, String text) {
    String line = Words.singleSpaced(text).replaceAll("\\p{Cc}", "");
    int[] shown = line.codePoints().limit(SHOWN_CHARACTERS).toArray();
    String head = new String(shown, 0, shown.length);
    listener.onMessage("  %-8s %s".formatted(name, head.equals(line) ? line : head + "…"));
  }

  private static String opening(String text, int words) {
    return Stream.of(text.strip().split("\\s+", words + 1))
        .limit(words)
        .collect(Collectors.joining(" "));
  }
}

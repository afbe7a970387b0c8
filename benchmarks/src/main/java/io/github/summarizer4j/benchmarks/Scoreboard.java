package io.github.summarizer4j.benchmarks;

import com.google.gson.JsonParser;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.eval.Estimate;
import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Evaluator;
import io.github.summarizer4j.eval.Metric;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Prints speed, memory and quality as the rows of a Markdown table. */
record Scoreboard(List<Example> rows) {
  record Entry(double rate, long megabytes, Evaluation quality) {}

  void heading(String title) {
    System.out.printf(
        """

        %s

        | | Rows | Documents/s | Ratio | Peak MB | ROUGE-1 | ROUGE-2 | Words |
        |---|---|---|---|---|---|---|---|
        """,
        title);
  }

  /** Scores the summaries that a run wrote, one JSON object a row. */
  Entry entry(Contender.Outcome outcome, Path summaries) {
    try {
      List<String> texts =
          Files.readAllLines(summaries).stream()
              .map(
                  line ->
                      JsonParser.parseString(line).getAsJsonObject().get("summary").getAsString())
              .toList();
      Evaluation quality = Evaluator.create().evaluate(texts, rows.subList(0, texts.size()));
      return new Entry(outcome.documentsPerSecond(), outcome.peakMegabytes(), quality);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Beside a reference that summarized the same rows, ROUGE gets a paired 95% interval. */
  Entry print(String name, Entry entry, @Nullable Entry reference) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %d | %.2f | %s | %d | %s | %s | %.1f |%n",
        name,
        entry.quality().examples().size(),
        entry.rate(),
        reference == null
            ? ""
            : String.format(Locale.ROOT, "%.2f", entry.rate() / reference.rate()),
        entry.megabytes(),
        rouge(Metric.ROUGE_1, entry, reference),
        rouge(Metric.ROUGE_2, entry, reference),
        entry.quality().estimate(Metric.WORDS).value());
    return entry;
  }

  private static String rouge(Metric metric, Entry entry, @Nullable Entry reference) {
    String mean = metric.format(entry.quality().estimate(metric).value());
    if (reference == null) {
      return mean;
    }
    Estimate gap = entry.quality().compare(reference.quality(), metric).difference();
    return String.format(
        Locale.ROOT,
        "%s, %+.2f [%.2f, %.2f]",
        mean,
        100 * gap.value(),
        100 * gap.low(),
        100 * gap.high());
  }
}

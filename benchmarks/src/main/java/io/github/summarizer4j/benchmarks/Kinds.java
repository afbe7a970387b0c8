package io.github.summarizer4j.benchmarks;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.eval.Rouge;
import io.github.summarizer4j.internal.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * ROUGE-1 on ten kinds of text, beside that of each text's opening: FOLDER [HUB_ID]. The folder
 * holds KIND/test.jsonl.xz. The opening has the references' mean length, and a summary may have a
 * quarter more.
 */
public final class Kinds {
  private static final List<String> KINDS =
      List.of(
          "chat support email meetings clinic questions abstracts papers reviews french"
              .split(" "));
  private static final int ROWS = 100;
  private static final double ROOM = 1.25;

  private Kinds() {}

  public static void main(String[] arguments) {
    double openings = 0;
    double summaries = 0;
    System.out.println("kind       opening  summary  words  limit");
    String model = arguments.length > 1 ? arguments[1] : Subject.BUNDLED;
    try (Summarizer summarizer = Subject.builder(model).build()) {
      for (String kind : KINDS) {
        List<Example> rows = Subject.rows(arguments[0] + "/" + kind + "/test.jsonl.xz", ROWS);
        List<String> texts = rows.stream().map(Example::document).toList();
        int mean = rows.stream().mapToInt(row -> Words.count(row.summary())).sum() / rows.size();
        int limit = (int) (ROOM * mean);
        List<String> written =
            summarizer
                .summarizeAll(texts, SummaryOptions.builder().maxWords(limit).build())
                .stream()
                .map(Summary::text)
                .toList();
        double opening = rouge(texts.stream().map(text -> opening(text, mean)).toList(), rows);
        double summary = rouge(written, rows);
        double words = written.stream().mapToInt(Words::count).average().orElseThrow();
        System.out.printf("%-10s %7.1f %8.1f %6.0f %6d%n", kind, opening, summary, words, limit);
        openings += opening / KINDS.size();
        summaries += summary / KINDS.size();
      }
    }
    System.out.printf("%-10s %7.2f %8.2f%n", "mean", openings, summaries);
  }

  private static String opening(String text, int words) {
    return Arrays.stream(text.strip().split("\\s+")).limit(words).collect(Collectors.joining(" "));
  }

  private static double rouge(List<String> summaries, List<Example> rows) {
    Rouge rouge = Rouge.standard();
    return IntStream.range(0, rows.size())
        .mapToDouble(i -> 100 * rouge.rougeN(1, summaries.get(i), rows.get(i).references()).f1())
        .average()
        .orElseThrow();
  }
}

package io.github.summarizer4j.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import io.github.summarizer4j.eval.Rouge;
import io.github.summarizer4j.eval.RougeScores;
import io.github.summarizer4j.eval.Score;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;

/** Compares F1 with ROUGE-1.5.5's, as recorded in REALSumm. The argument is that .jsonl.gz file. */
public final class PerlRougeComparison {
  /** ROUGE-1.5.5 rounds precision and recall to five places before it computes F1. */
  private static final double ROUNDING = 2e-5;

  private record Pair(String prediction, String reference, Map<String, Double> scores) {}

  private PerlRougeComparison() {}

  public static void main(String[] arguments) throws IOException {
    Gson gson = new Gson();
    try (InputStream file = new GZIPInputStream(Files.newInputStream(Path.of(arguments[0])))) {
      List<Pair> pairs =
          new String(file.readAllBytes(), UTF_8)
              .lines()
              .map(line -> gson.fromJson(line, Pair.class))
              .toList();
      compare(pairs, "rouge_1_f_score", RougeScores::rouge1);
      compare(pairs, "rouge_2_f_score", RougeScores::rouge2);
      compare(pairs, "rouge_l_f_score", RougeScores::rougeLsum);
    }
  }

  private static void compare(List<Pair> pairs, String name, Function<RougeScores, Score> kind) {
    Rouge rouge = Rouge.standard().withoutSentenceSplitting();
    Function<Pair, Double> gap =
        pair ->
            kind.apply(rouge.score(pair.prediction, pair.reference)).f1()
                - Objects.requireNonNull(pair.scores.get(name));
    double[] gaps = pairs.stream().mapToDouble(gap::apply).toArray();
    Pair worst =
        pairs.stream()
            .max(Comparator.comparingDouble(pair -> Math.abs(gap.apply(pair))))
            .orElseThrow();
    System.out.printf(
        "%s: %d of %d equal, mean gap %+.4f, largest %+.4f on%n%s%n--%n%s%n%n",
        name,
        Arrays.stream(gaps).filter(g -> Math.abs(g) < ROUNDING).count(),
        gaps.length,
        Arrays.stream(gaps).average().orElseThrow(),
        gap.apply(worst),
        worst.prediction,
        worst.reference);
  }
}

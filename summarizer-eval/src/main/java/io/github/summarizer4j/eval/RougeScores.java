package io.github.summarizer4j.eval;

import java.util.List;
import java.util.function.Function;

/**
 * The four usual kinds of ROUGE.
 *
 * @param rougeL from the longest common subsequence of the whole texts
 * @param rougeLsum from those of their sentences; most papers print this as "ROUGE-L"
 */
public record RougeScores(Score rouge1, Score rouge2, Score rougeL, Score rougeLsum) {
  private static final Score NONE = new Score(Double.NaN, Double.NaN, Double.NaN, "refs:none");
  static final RougeScores UNDEFINED = new RougeScores(NONE, NONE, NONE, NONE);

  static RougeScores mean(List<RougeScores> all) {
    return new RougeScores(
        mean(all, RougeScores::rouge1),
        mean(all, RougeScores::rouge2),
        mean(all, RougeScores::rougeL),
        mean(all, RougeScores::rougeLsum));
  }

  private static Score mean(List<RougeScores> all, Function<RougeScores, Score> kind) {
    List<Score> scores = all.stream().map(kind).toList();
    return new Score(
        scores.stream().mapToDouble(Score::precision).average().orElseThrow(),
        scores.stream().mapToDouble(Score::recall).average().orElseThrow(),
        scores.stream().mapToDouble(Score::f1).average().orElseThrow(),
        scores.get(0).signature());
  }

  RougeScores max(RougeScores other) {
    return new RougeScores(
        rouge1.max(other.rouge1),
        rouge2.max(other.rouge2),
        rougeL.max(other.rougeL),
        rougeLsum.max(other.rougeLsum));
  }

  @Override
  public String toString() {
    return rouge1 + "\n" + rouge2 + "\n" + rougeL + "\n" + rougeLsum;
  }
}

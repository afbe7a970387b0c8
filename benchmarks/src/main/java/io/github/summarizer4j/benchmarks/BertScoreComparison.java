package io.github.summarizer4j.benchmarks;

import com.google.gson.Gson;
import io.github.summarizer4j.BertScorer;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Prediction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;

/**
 * Compares BERTScore with the bert-score package's.
 *
 * <p>Arguments: a file of pairs, and what {@code peers/bert_score_pairs.py} wrote for it.
 */
public final class BertScoreComparison {
  private BertScoreComparison() {}

  public static void main(String[] arguments) throws IOException {
    double[][] peer =
        new Gson().fromJson(Files.readString(Path.of(arguments[1])), double[][].class);
    double largestGap = 0;
    try (Stream<Prediction> rows = Datasets.reader().readPredictions(Path.of(arguments[0]));
        BertScorer scorer = BertScorer.create()) {
      Iterator<Prediction> pairs = rows.iterator();
      for (double[] theirs : peer) {
        Prediction pair = pairs.next();
        BertScorer.Score score = scorer.score(pair.summary(), pair.references().get(0));
        double[] ours = {score.precision(), score.recall(), score.f1()};
        for (int k = 0; k < ours.length; k++) {
          largestGap = Math.max(largestGap, Math.abs(ours[k] - theirs[k]));
        }
      }
    }
    System.out.printf(
        "largest gap in precision, recall or F1 on %d pairs: %.1e%n", peer.length, largestGap);
  }
}

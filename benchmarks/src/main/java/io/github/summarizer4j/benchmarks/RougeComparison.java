package io.github.summarizer4j.benchmarks;

import com.google.gson.Gson;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Prediction;
import io.github.summarizer4j.eval.Rouge;
import io.github.summarizer4j.eval.RougeScores;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Compares ROUGE's speed and values with rouge-score's, one thread each and without file reading.
 *
 * <p>Arguments: a file of pairs, and what {@code peers/google_rouge.py} wrote for it. The first
 * pass includes class loading and JIT compilation.
 */
public final class RougeComparison {
  private static final int PASSES = 11;

  private record Peer(double seconds, List<List<Double>> scores) {}

  private RougeComparison() {}

  public static void main(String[] arguments) throws IOException {
    List<Prediction> pairs;
    try (Stream<Prediction> rows = Datasets.reader().readPredictions(Path.of(arguments[0]))) {
      pairs = rows.toList();
    }
    Peer peer = new Gson().fromJson(Files.readString(Path.of(arguments[1])), Peer.class);

    Rouge rouge = Rouge.standard().withoutSentenceSplitting();
    List<RougeScores> scores = new ArrayList<>();
    double[] seconds = new double[PASSES];
    for (int pass = 0; pass < PASSES; pass++) {
      scores.clear();
      long start = System.nanoTime();
      pairs.forEach(pair -> scores.add(rouge.score(pair.summary(), pair.references())));
      seconds[pass] = (System.nanoTime() - start) / 1e9;
    }
    System.out.printf("rouge-score: %.2f s for %d pairs%n", peer.seconds, pairs.size());
    System.out.printf(
        "first pass:  %.3f s, %.0f times as fast%n", seconds[0], peer.seconds / seconds[0]);
    Arrays.sort(seconds);
    double median = seconds[PASSES / 2];
    System.out.printf("median pass: %.3f s, %.0f times as fast%n", median, peer.seconds / median);
    printAgreement(pairs, scores, peer);
  }

  private static void printAgreement(List<Prediction> pairs, List<RougeScores> scores, Peer peer) {
    int ascii = 0;
    double largestGap = 0;
    for (int i = 0; i < pairs.size(); i++) {
      if ((pairs.get(i).summary() + pairs.get(i).references()).chars().allMatch(c -> c < 128)) {
        ascii++;
        double[] ours = values(scores.get(i));
        for (int k = 0; k < ours.length; k++) {
          largestGap = Math.max(largestGap, Math.abs(ours[k] - peer.scores.get(i).get(k)));
        }
      }
    }
    System.out.printf("largest gap on %d ASCII pairs: %.1e%n", ascii, largestGap);
  }

  private static double[] values(RougeScores scores) {
    return Stream.of(scores.rouge1(), scores.rouge2(), scores.rougeL(), scores.rougeLsum())
        .flatMapToDouble(score -> DoubleStream.of(score.precision(), score.recall(), score.f1()))
        .toArray();
  }
}

package io.github.summarizer4j.eval.baseline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.commons.math3.util.MathArrays;

/**
 * Scores a sentence by the length of its vector in the text's main topics: the leading left
 * singular vectors of the binary term-by-sentence matrix A.
 *
 * <p>They are found by power iteration on the sparse matrix, in linear time. A full decomposition
 * takes cubic time, which a meeting's transcript is too long for.
 */
final class Lsa {
  static final int TOPICS = 3;
  private static final int MAX_ITERATIONS = 500;
  private static final double TOLERANCE = 1e-9;

  private Lsa() {}

  static double[] scores(SentenceTerms text) {
    int[][] sentences = text.sets();
    double[] squares = new double[sentences.length];
    List<double[]> topics = new ArrayList<>();
    SplittableRandom random = new SplittableRandom(1);
    while (topics.size() < TOPICS) {
      double[] topic = nextTopic(sentences, topics, random.doubles(text.termCount()).toArray());
      topics.add(topic);
      Arrays.setAll(squares, i -> squares[i] + Math.pow(weight(sentences[i], topic), 2));
    }
    return Arrays.stream(squares).map(Math::sqrt).toArray();
  }

  /** Returns zeros if the earlier topics leave nothing to explain. */
  private static double[] nextTopic(int[][] sentences, List<double[]> earlier, double[] start) {
    double[] topic = start;
    for (int i = 0; i < MAX_ITERATIONS; i++) {
      double[] next = new double[topic.length]; // A Aᵀ topic
      for (int[] sentence : sentences) {
        double weight = weight(sentence, topic);
        for (int term : sentence) {
          next[term] += weight;
        }
      }
      for (double[] other : earlier) {
        double along = dot(next, other);
        Arrays.setAll(next, term -> next[term] - along * other[term]);
      }
      double norm = Math.sqrt(dot(next, next));
      if (norm < TOLERANCE) {
        return new double[topic.length];
      }
      MathArrays.scaleInPlace(1 / norm, next);
      if (MathArrays.distance(next, topic) < TOLERANCE) {
        return next;
      }
      topic = next;
    }
    return topic;
  }

  private static double weight(int[] sentence, double[] topic) {
    double sum = 0;
    for (int term : sentence) {
      sum += topic[term];
    }
    return sum;
  }

  private static double dot(double[] first, double[] second) {
    double sum = 0;
    for (int i = 0; i < first.length; i++) {
      sum += first[i] * second[i];
    }
    return sum;
  }
}

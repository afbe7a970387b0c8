package io.github.summarizer4j.internal.generation;

import io.github.summarizer4j.internal.decoding.Candidates;
import io.github.summarizer4j.internal.decoding.History;
import io.github.summarizer4j.internal.decoding.Rule;
import io.github.summarizer4j.internal.models.pointer.Ngrams;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Rewards a word by the chance, as the encoder predicts it, that a reference summary holds it and
 * the bigram that it ends. Likelihood alone favours whatever is easy to copy; this favours what
 * matters, and stops paying for a word once it has been written.
 */
public final class ContentReward implements Rule {
  /**
   * What a word must earn to be worth its place, so that length as such is not rewarded. Chosen on
   * validation data, as is the next.
   */
  private static final float BREAK_EVEN = 0.3f;

  /** A second use of an n-gram is rewarded by its chance squared, times this; and so on. */
  private static final float REPEAT = 0.7f;

  private record Terms(
      float weight, IntPredicate startsWord, Map<Long, Mean> unigrams, Map<Long, Mean> bigrams) {}

  private static final class Mean {
    float sum;
    int count;
  }

  private final Terms terms;
  private final int[] written;

  /**
   * Takes the logits [M, 2] of the word salience head for a source's tokens.
   *
   * @param weight against log-probability
   */
  public ContentReward(float weight, IntPredicate startsWord, int[] source, FloatBuffer logits) {
    this(
        new Terms(weight, startsWord, means(source, logits, 1), means(source, logits, 2)),
        new int[0]);
  }

  private ContentReward(Terms terms, int[] written) {
    this.terms = terms;
    this.written = written;
  }

  @Override
  public void apply(Candidates candidates) {
    int[] output = History.extended(written, 0);
    for (int i = 0; i < candidates.size(); i++) {
      if (terms.startsWord().test(candidates.token(i))) {
        output[written.length] = candidates.token(i);
        float gain = gain(output, 1, terms.unigrams()) + gain(output, 2, terms.bigrams());
        candidates.charge(i, terms.weight() * (BREAK_EVEN - gain));
      }
    }
  }

  @Override
  public Rule after(int token, Candidates candidates) {
    return new ContentReward(terms, History.extended(written, token));
  }

  private static float gain(int[] output, int n, Map<Long, Mean> chances) {
    long key = Ngrams.key(output, output.length - 1, n);
    Mean mean = chances.get(key);
    float chance = mean == null ? 0 : mean.sum / mean.count;
    float gain = chance;
    for (int t = 0; gain > 0 && t < output.length - 1; t++) {
      gain *= Ngrams.key(output, t, n) == key ? chance * REPEAT : 1;
    }
    return gain;
  }

  private static Map<Long, Mean> means(int[] source, FloatBuffer logits, int n) {
    Map<Long, Mean> means = new HashMap<>(2 * source.length);
    for (int m = n - 1; m < source.length; m++) {
      Mean mean = means.computeIfAbsent(Ngrams.key(source, m, n), key -> new Mean());
      mean.sum += (float) (1 / (1 + Math.exp(-logits.get(2 * m + n - 1))));
      mean.count++;
    }
    return means;
  }
}

package io.github.summarizer4j.internal.models.rater;

import io.github.summarizer4j.internal.document.WordMeanings;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.internal.weights.Weights;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Common English words, most frequent first, each with a vector that is near its synonyms'. */
public final class Lexicon implements WordMeanings {
  /** The file of the words, one to a line. */
  public static final String WORDS = "words.txt";

  public static final int SIZE = 96;

  /** No component of a unit vector of this size comes near a half. */
  public static final float SCALE = 254;

  /** The rank of a name, a number or any other word that is not listed. */
  static final int UNKNOWN = -1;

  private static final List<String> ENDINGS = List.of("s", "es", "d", "ed", "ing", "ly");

  private static final int RANK_BITS = 20;

  /**
   * Open addressing. An entry is a word's fingerprint above its rank, so that a look-up touches one
   * line of the processor's cache where a map of strings touches five.
   */
  private final long[] table;

  private final int size;
  private final byte[] vectors;

  public Lexicon(List<String> words, Weight vectors) {
    size = words.size();
    table = new long[Integer.highestOneBit(4 * size)];
    for (int rank = 0; rank < size; rank++) {
      long fingerprint = fingerprint(words.get(rank), words.get(rank).length());
      table[place(fingerprint)] = fingerprint << RANK_BITS | rank;
    }
    this.vectors = new byte[words.size() * SIZE];
    vectors.bytes().get(this.vectors);
  }

  /** From a model's files and the rater's weights. */
  public static Lexicon read(ModelFiles files, Weights weights) {
    List<String> words = words(files);
    return new Lexicon(words, weights.get(vectors(words.size())));
  }

  /** Declares the weight that holds the vectors, each of length {@link #SCALE}, in int8. */
  public static Parameter vectors(int words) {
    return Parameter.of("lexicon", Parameter.Initializer.normal(0.01), words, SIZE);
  }

  public static List<String> words(ModelFiles files) {
    try {
      byte[] bytes = new byte[(int) files.size(WORDS)];
      files.read(WORDS, 0, bytes.length).get(bytes);
      return List.of(new String(bytes, StandardCharsets.UTF_8).split("\n"));
    } catch (IOException e) {
      throw files.unreadable(WORDS, e);
    }
  }

  /** The place of a lower-cased word in the list, or else that of the word without its ending. */
  int rank(String word) {
    int rank = rank(word, word.length());
    for (int i = 0; rank == UNKNOWN && i < ENDINGS.size(); i++) {
      int base = word.length() - ENDINGS.get(i).length();
      rank = base > 3 && word.endsWith(ENDINGS.get(i)) ? rank(word, base) : UNKNOWN;
    }
    return rank;
  }

  private int rank(String word, int length) {
    long entry = table[place(fingerprint(word, length))];
    return entry == 0 ? UNKNOWN : (int) (entry & ((1 << RANK_BITS) - 1));
  }

  private int place(long fingerprint) {
    int place = (int) fingerprint & (table.length - 1);
    while (table[place] != 0 && table[place] >>> RANK_BITS != fingerprint) {
      place = (place + 1) & (table.length - 1);
    }
    return place;
  }

  private static long fingerprint(String word, int length) {
    long hash = 1;
    for (int at = 0; at < length; at++) {
      hash = (hash ^ hash >>> Integer.SIZE ^ word.charAt(at)) * 0x9E3779B97F4A7C15L;
    }
    return hash >>> RANK_BITS;
  }

  /** Writes the unit vector of a rank, or nothing for an unknown word. */
  void copy(int rank, float[] to, int offset) {
    if (rank != UNKNOWN) {
      for (int i = 0; i < SIZE; i++) {
        to[offset + i] = vectors[rank * SIZE + i] * (1 / SCALE);
      }
    }
  }

  @Override
  public double rarity(String word) {
    int rank = rank(word);
    return rank == UNKNOWN ? 1 : Math.log(1.0 + rank) / Math.log(size);
  }

  /** The cosine of two words' vectors, or 0 if either is unknown. */
  @Override
  public double similarity(String word, String other) {
    int first = rank(word);
    int second = rank(other);
    int product = 0;
    for (int i = 0; i < SIZE && first != UNKNOWN && second != UNKNOWN; i++) {
      product += vectors[first * SIZE + i] * vectors[second * SIZE + i];
    }
    return product / (double) (SCALE * SCALE);
  }
}

package io.github.summarizer4j.train.corpus;

import io.github.summarizer4j.network.Vocabulary;
import java.util.Arrays;

/** What a model takes from its training data by counting. */
public final class CorpusStatistics {
  private final long[] documentCounts;
  private final long[] targetCounts;
  private final int[] targetLengths;

  public CorpusStatistics(ExampleStore examples, int vocabulary) {
    documentCounts = new long[vocabulary];
    targetCounts = new long[vocabulary];
    targetLengths = new int[examples.size()];
    int[] lastDocument = new int[vocabulary];
    for (int i = 0; i < examples.size(); i++) {
      EncodedExample example = examples.get(i);
      for (int id : example.source().ids()) {
        int known = Vocabulary.known(id, vocabulary);
        documentCounts[known] += lastDocument[known] == i + 1 ? 0 : 1;
        lastDocument[known] = i + 1;
      }
      for (int id : example.target()) {
        targetCounts[Vocabulary.known(id, vocabulary)]++;
      }
      targetLengths[i] = example.target().length;
    }
    Arrays.sort(targetLengths);
  }

  public float[] inverseDocumentFrequencies() {
    float[] idf = new float[documentCounts.length];
    for (int id = 0; id < idf.length; id++) {
      idf[id] = (float) Math.log(targetLengths.length / (documentCounts[id] + 1.0));
    }
    return idf;
  }

  /** Each token's log frequency in the summaries, smoothed. */
  public float[] logFrequencies() {
    double total = Arrays.stream(targetCounts).sum() + (double) targetCounts.length;
    float[] logs = new float[targetCounts.length];
    for (int id = 0; id < logs.length; id++) {
      logs[id] = (float) Math.log((targetCounts[id] + 1) / total);
    }
    return logs;
  }

  /** The length in tokens that the given share of the summaries does not exceed. */
  public int targetLength(double quantile) {
    return targetLengths[(int) (quantile * (targetLengths.length - 1))];
  }

  public double tokensPerWord(Vocabulary vocabulary) {
    long words = 0;
    for (int id = 0; id < targetCounts.length; id++) {
      words += vocabulary.isWordPart(id) && !vocabulary.continuesWord(id) ? targetCounts[id] : 0;
    }
    return Arrays.stream(targetCounts).sum() / (double) Math.max(1, words);
  }
}

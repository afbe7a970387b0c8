package io.github.summarizer4j.train.internal.rater;

import io.github.summarizer4j.internal.document.Content;
import io.github.summarizer4j.internal.document.SentenceReader;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.models.pointer.Ngrams;
import io.github.summarizer4j.internal.models.rater.TextStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A text, and what the rater should say of it.
 *
 * @param points for each sentence
 * @param actions for each sentence, or none if that is not known
 * @param caveats likewise
 * @param uses how often the summary has each stem
 * @param pairs the {@link Ngrams} keys of the summary's pairs of stems
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record LabelledText(
    TextStatistics text,
    float[] points,
    float[] actions,
    float[] caveats,
    boolean news,
    int summaryWords,
    Map<Integer, Integer> uses,
    Set<Long> pairs) {
  static final float MAIN_POINT = 1;
  static final float FURTHER_POINT = 0.55f;

  /** Takes the stems of the summary's words, or none if there is no summary. */
  static LabelledText of(
      TextStatistics text,
      float[] points,
      float[] actions,
      float[] caveats,
      boolean news,
      int[] summary) {
    Map<Integer, Integer> uses = new HashMap<>();
    Set<Long> pairs = new HashSet<>();
    for (int at = 0; at < summary.length; at++) {
      uses.merge(summary[at], 1, Integer::sum);
      pairs.add(Ngrams.key(summary, at, 2));
    }
    pairs.remove(Ngrams.NONE);
    return new LabelledText(text, points, actions, caveats, news, summary.length, uses, pairs);
  }

  /** The sentences that the rater is given of a document. */
  static List<SourceSentence> read(String document) {
    return Content.of(SentenceReader.read(List.of(document), () -> {}), () -> {});
  }
}

package io.github.summarizer4j.train.internal.rater;

import io.github.summarizer4j.internal.document.SentenceReader;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.models.rater.TextStatistics;
import io.github.summarizer4j.train.internal.corpus.SalientSentences;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Labels the sentences of a text by their overlap with its reference summary. */
final class SummarizedText {
  private static final double WORDS_PER_SALIENT_SENTENCE = 18;

  /** How readily each of a story's first sentences is taken for its main event. */
  private static final double[] LEAD_PRIOR = {1, 0.5, 0.4};

  private SummarizedText() {}

  static LabelledText label(List<SourceSentence> sentences, String reference, boolean news) {
    TextStatistics text = new TextStatistics(sentences, () -> {});
    int[] summary = text.terms().stems(SentenceReader.words(reference));
    List<int[]> stems = IntStream.range(0, sentences.size()).mapToObj(text::stems).toList();
    int most = (int) Math.ceil(summary.length / WORDS_PER_SALIENT_SENTENCE);
    int[] salient = SalientSentences.choose(stems, summary, stem -> true, most);
    float[] points = new float[sentences.size()];
    for (int place : salient) {
      points[place] = LabelledText.FURTHER_POINT;
    }
    if (news) {
      points[mainEvent(text, stems, summary)] = LabelledText.MAIN_POINT;
    } else if (salient.length > 0) {
      points[salient[0]] = LabelledText.MAIN_POINT;
    }
    // News gives its reader no task; of other corpora that is not known.
    return LabelledText.of(
        text, points, new float[news ? points.length : 0], new float[0], news, summary);
  }

  /**
   * Highlights leave out what the headline said, so overlap with them would miss it. It is the one
   * of the first sentences whose terms the highlights and the rest of the story take up.
   */
  private static int mainEvent(TextStatistics text, List<int[]> stems, int[] summary) {
    int[] wanted = text.terms().among(summary);
    int[] later =
        text.terms()
            .among(stems.stream().skip(LEAD_PRIOR.length).flatMapToInt(Arrays::stream).toArray());
    int best = 0;
    double bestScore = 0;
    for (int place = 0; place < Math.min(LEAD_PRIOR.length, stems.size()); place++) {
      double score = 0;
      for (int term : text.terms().among(stems.get(place))) {
        score += Arrays.binarySearch(wanted, term) >= 0 ? LEAD_PRIOR[place] : 0;
        score += Arrays.binarySearch(later, term) >= 0 ? LEAD_PRIOR[place] / 2 : 0;
      }
      if (score > bestScore) {
        best = place;
        bestScore = score;
      }
    }
    return best;
  }
}

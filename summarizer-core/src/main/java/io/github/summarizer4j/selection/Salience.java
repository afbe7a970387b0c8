package io.github.summarizer4j.selection;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How likely a sentence is to belong in a summary, by its place and its form alone. */
final class Salience {
  /** The opening and the ending add this much, which fades by a factor e over so many words. */
  private static final double OPENING = 1.5;

  private static final double OPENING_WORDS = 250;
  private static final double ENDING = 1.5;
  private static final double ENDING_WORDS = 200;
  private static final double PER_CUE = 0.15;

  /** A shorter text is an article or a letter, whose end is its least important part. */
  private static final double REPORT_WORDS = 1000;

  private Salience() {}

  /** Returns 1 for an ordinary sentence in the middle of its document. */
  static double[] of(List<SourceSentence> sentences) {
    Map<Integer, Integer> sizes = new HashMap<>();
    sentences.forEach(it -> sizes.merge(it.document(), it.size(), Integer::sum));
    double[] salience = new double[sentences.size()];
    int before = 0;
    for (int i = 0; i < salience.length; i++) {
      SourceSentence sentence = sentences.get(i);
      if (i > 0 && sentences.get(i - 1).document() != sentence.document()) {
        before = 0;
      }
      int size = sizes.getOrDefault(sentence.document(), 0);
      salience[i] = place(before, size - before - sentence.size()) * form(sentence);
      before += sentence.size();
    }
    return salience;
  }

  private static double place(int wordsBefore, int wordsAfter) {
    double report = Math.min(1, (wordsBefore + wordsAfter) / REPORT_WORDS);
    return 1
        + OPENING * Math.exp(-wordsBefore / OPENING_WORDS)
        + ENDING * report * Math.exp(-wordsAfter / ENDING_WORDS);
  }

  private static double form(SourceSentence sentence) {
    double kind =
        sentence.isHeading() ? 0.1 : sentence.isWhole() && !sentence.isQuestion() ? 1 : 0.5;
    return kind * (1 + PER_CUE * Verdict.cues(sentence));
  }
}

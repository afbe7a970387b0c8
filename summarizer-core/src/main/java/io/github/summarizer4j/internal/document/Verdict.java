package io.github.summarizer4j.internal.document;

import io.github.summarizer4j.internal.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the sentence in which a report says what it found or decided. The rater's corpora have no
 * long reports, and a verdict's words are often new to its text, so no measure of centrality helps.
 */
final class Verdict {
  /** In a shorter text the rater knows best, unless a heading or a set phrase marks the verdict. */
  private static final int REPORT_CHARACTERS = 12_000;

  private static final int LAST_PAGE_WORDS = 400;
  private static final int LAST_LINES_WORDS = 80;
  private static final int SHORTEST = 5;
  private static final int BY_HEADING = 4;
  private static final int BY_OPENING = 2;
  private static final int LEAST_STRENGTH = 2;

  private static final Set<String> HEADINGS =
      Words.setOf(
          """
          conclusion conclusions concluding decision determination disposition findings judgement
          judgment outcome recommendation recommendations ruling summary verdict""");

  private static final Set<String> CAUSE_AND_EFFECT = Words.setOf("cause causes impact");

  private static final List<List<String>> OPENINGS =
      List.of(
              "in conclusion",
              "in summary",
              "to conclude",
              "to sum up",
              "to summarize",
              "to summarise",
              "we conclude",
              "we recommend",
              "we therefore",
              "our conclusion",
              "our recommendation",
              "our verdict",
              "final verdict",
              "conclusion",
              "recommendation",
              "verdict")
          .stream()
          .map(phrase -> List.of(phrase.split(" ")))
          .toList();

  private static final Set<String> DECIDING =
      Words.setOf(
          """
          conclude concluded concludes conclusion conclusions decided decides decision recommend
          recommendation recommended recommends ruled verdict voted""");

  private static final Set<String> HINTING =
      Words.setOf(
          """
          agreed approve approved approves awarded cannot demonstrate demonstrated determined dismissed
          final finding findings finds found guilty indicate liable must ordered overall reject
          rejected rejects resolved results shall should showed suggest suggests therefore
          ultimately unanimously upheld""");

  private Verdict() {}

  /** Looks in the second half of a text; of equal candidates, the last. */
  static Optional<SourceSentence> of(List<SourceSentence> sentences) {
    SourceSentence best = null;
    int bestStrength = LEAST_STRENGTH - 1;
    int wordsAfter = 0;
    for (int i = sentences.size() - 1; i > 0 && i >= sentences.size() / 2; i--) {
      SourceSentence sentence = sentences.get(i);
      int announcement =
          isConcludingHeading(sentences.get(i - 1))
              ? BY_HEADING
              : opensVerdict(sentence) ? BY_OPENING : 0;
      boolean announced = announcement > 0;
      boolean states =
          sentence.size() >= SHORTEST && !sentence.isHeading() && !sentence.isQuestion();
      boolean lastPage =
          wordsAfter < LAST_PAGE_WORDS && sentence.source().length() > REPORT_CHARACTERS;
      if (states && !sentence.context().isTurn() && (announced || lastPage)) {
        int cues = cues(sentence);
        int strength = cues + announcement + (cues > 0 && wordsAfter < LAST_LINES_WORDS ? 1 : 0);
        if (strength > bestStrength) {
          best = sentence;
          bestStrength = strength;
        }
      }
      wordsAfter += sentence.size();
    }
    return Optional.ofNullable(best);
  }

  /** Whether it is the first under a heading such as "Root cause" or "Impact". */
  static boolean explainsIncident(SourceSentence sentence) {
    SourceSentence heading = sentence.context().heading();
    return heading != null
        && heading.index() + 1 == sentence.index()
        && heading.size() <= 2
        && heading.words().stream().anyMatch(CAUSE_AND_EFFECT::contains);
  }

  /** How much a sentence's words sound like a finding, from 0 to 3. */
  private static int cues(SourceSentence sentence) {
    boolean deciding = false;
    boolean hinting = false;
    for (String word : sentence.words()) {
      deciding |= DECIDING.contains(word);
      hinting |= HINTING.contains(word);
    }
    return (deciding ? 2 : 0) + (hinting ? 1 : 0);
  }

  private static boolean isConcludingHeading(SourceSentence sentence) {
    int longest = 4;
    return sentence.size() <= longest && sentence.words().stream().anyMatch(HEADINGS::contains);
  }

  private static boolean opensVerdict(SourceSentence sentence) {
    List<String> words = sentence.words();
    for (List<String> opening : OPENINGS) {
      if (words.size() > opening.size() && words.subList(0, opening.size()).equals(opening)) {
        return true;
      }
    }
    return false;
  }
}

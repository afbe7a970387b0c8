package io.github.summarizer4j.internal.document;

import io.github.summarizer4j.internal.text.StopWords;
import io.github.summarizer4j.internal.text.Words;
import java.lang.Character.UnicodeScript;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Tells English from other languages, by script and function words. */
public final class English {
  /** English prose has 15 to 35 per cent of these, and its nearest neighbours under 5. */
  private static final double LEAST_FUNCTION_WORDS = 0.07;

  /** Shorter function words, such as "a", "in" and "no", are common in many languages. */
  private static final int SHORTEST_TELLING_WORD = 3;

  private static final int FIRST_AFTER_LATIN = 0x0250;

  /** Enough to spot one sentence in a Western European language among English ones. */
  private static final Set<String> FOREIGN =
      Words.setOf(
          """
          att auf avec che con dans das de del della dem den der des det di die du een ein eine el en
          er est et für het ist la las le les los mit nicht niet não och og para por pour que qui sich
          sur um uma un una und une van von voor y zu""");

  /** As in "Felix von der Osten". */
  private static final int FOREIGN_IN_A_NAME = 2;

  private static final String PROBE = "people would probably think something different because";

  private English() {}

  /**
   * Whether a vocabulary was learned from English: it then spells English words in far fewer tokens
   * than the same words backwards. A model trained on another language is not held to English.
   */
  public static boolean isLanguageOf(ToIntFunction<String> tokenCount) {
    String backwards = new StringBuilder(PROBE).reverse().toString();
    return 2 * tokenCount.applyAsInt(PROBE) < tokenCount.applyAsInt(backwards);
  }

  /** Returns the English sentences, or none if most of the text is not English prose. */
  public static List<SourceSentence> sentencesOf(List<SourceSentence> text) {
    List<SourceSentence> english = text.stream().filter(it -> !isForeign(it)).toList();
    int size = SourceSentence.size(english);
    int functionWords = 0;
    int foreignWords = 0;
    for (SourceSentence sentence : english) {
      functionWords += functionWords(sentence.words());
      for (String word : sentence.words()) {
        foreignWords += FOREIGN.contains(word) ? 1 : 0;
      }
    }
    boolean prose = functionWords >= foreignWords && functionWords >= LEAST_FUNCTION_WORDS * size;
    return prose && 2L * size >= SourceSentence.size(text) ? english : List.of();
  }

  /** Whether a sentence is plainly in another language. */
  public static boolean isForeign(SourceSentence sentence) {
    List<String> words = sentence.words();
    int otherScript = 0;
    Set<String> foreign = new HashSet<>();
    for (String word : words) {
      int first = word.codePointAt(0);
      if (first >= FIRST_AFTER_LATIN && UnicodeScript.of(first) != UnicodeScript.LATIN) {
        otherScript++;
      } else if (FOREIGN.contains(word)) {
        foreign.add(word);
      }
    }
    return (foreign.size() > FOREIGN_IN_A_NAME
            && foreign.size() > FOREIGN_IN_A_NAME + functionWords(words))
        || (2 * otherScript > words.size() && functionWords(words) < 2);
  }

  private static int functionWords(List<String> words) {
    int count = 0;
    for (String word : words) {
      boolean telling = word.length() >= SHORTEST_TELLING_WORD || word.equals("of");
      count += telling && StopWords.contains(word) ? 1 : 0;
    }
    return count;
  }
}

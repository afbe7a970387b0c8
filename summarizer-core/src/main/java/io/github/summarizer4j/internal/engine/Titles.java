package io.github.summarizer4j.internal.engine;

import static java.util.Objects.requireNonNull;

import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.document.Terms;
import io.github.summarizer4j.internal.document.WordMeanings;
import io.github.summarizer4j.internal.text.StopWords;
import io.github.summarizer4j.internal.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tidies and checks the titles that a chat model writes. */
final class Titles {
  private static final Pattern CAPITALIZED = Pattern.compile("(?<=[\\s-])\\p{Lu}\\p{Ll}*+\\b");

  /** A rarer word that the text lacks may be an invented name. */
  private static final double COMMON = 0.95;

  private static final int FEWEST_SHARED = 2;
  private static final int MOST_OWN = 2;

  private Titles() {}

  /**
   * Whether a title speaks of the text's matter, with few words of its own, and names no speaker,
   * whom it tends to mistake.
   */
  static boolean fits(
      String title, String source, List<SourceSentence> sentences, WordMeanings meanings) {
    Set<String> speakers = speakers(sentences);
    Map<Boolean, List<String>> byKnown =
        Terms.content(Words.lowerCased(title)).stream()
            .collect(Collectors.partitioningBy(Terms.knownFrom(Words.lowerCased(source))));
    List<String> own = requireNonNull(byKnown.get(false));
    return Words.lowerCased(title).stream().noneMatch(speakers::contains)
        && requireNonNull(byKnown.get(true)).size() >= FEWEST_SHARED
        && own.size() <= MOST_OWN
        && own.stream().allMatch(word -> meanings.rarity(word) < COMMON);
  }

  /** The model often opens a title with the first speaker's label. */
  static String withoutLabel(String title, List<SourceSentence> sentences) {
    int colon = title.indexOf(": ");
    boolean labelled =
        colon > 0 && speakers(sentences).containsAll(Words.lowerCased(title.substring(0, colon)));
    return labelled && colon + 2 < title.length()
        ? Character.toUpperCase(title.charAt(colon + 2)) + title.substring(colon + 3)
        : title;
  }

  private static Set<String> speakers(List<SourceSentence> sentences) {
    return sentences.stream()
        .flatMap(it -> Words.lowerCased(it.context().speaker()).stream())
        .collect(Collectors.toSet());
  }

  /**
   * Leaves a capital only to the first word, and to those that the source never has without one.
   */
  static String inSentenceCase(String title, String source) {
    Set<String> own =
        Words.spans(source).stream().map(it -> it.in(source)).collect(Collectors.toSet());
    return CAPITALIZED
        .matcher(title.replaceAll("^[\"“]|[\"”]\\.?$", ""))
        .replaceAll(
            word -> {
              String lower = word.group().toLowerCase(Locale.ROOT);
              return own.contains(lower) || !own.contains(word.group()) || StopWords.contains(lower)
                  ? lower
                  : word.group();
            });
  }
}

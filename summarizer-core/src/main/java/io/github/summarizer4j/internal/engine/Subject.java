package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.layout.Role;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds what a summary is about when it would open on "he fell" or "it gets killed". A message
 * names its subject once, often several sentences before its point.
 */
final class Subject {
  private static final Set<String> PRONOUNS = Set.of("he", "she", "him", "it", "them");
  private static final Set<String> DETERMINERS =
      Set.of("a", "an", "the", "my", "our", "your", "this", "his", "her", "their");

  /** A shorter sentence, such as "Don't panic", names nothing. */
  private static final int SHORTEST = 6;

  private static final int FURTHEST = 6;

  private Subject() {}

  /** The nearest sentence before a summary's first that needs no other, if that first does. */
  static Optional<SourceSentence> before(SourceSentence first, List<SourceSentence> source) {
    if (!leansBack(first)) {
      return Optional.empty();
    }
    for (int i = first.index() - 1; i >= Math.max(0, first.index() - FURTHEST); i--) {
      SourceSentence earlier = source.get(i);
      if (earlier.document() == first.document()
          && earlier.role() == Role.PROSE
          && earlier.size() >= SHORTEST
          && !leansBack(earlier)) {
        return Optional.of(earlier);
      }
    }
    return Optional.empty();
  }

  /** An "it" or "them" after a noun phrase of its own sentence is taken to mean that. */
  private static boolean leansBack(SourceSentence sentence) {
    boolean named = false;
    for (String word : sentence.words()) {
      if (PRONOUNS.contains(word) && !(named && (word.equals("it") || word.equals("them")))) {
        return true;
      }
      named |= DETERMINERS.contains(word);
    }
    return false;
  }
}

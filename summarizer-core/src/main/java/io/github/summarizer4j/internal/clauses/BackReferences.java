package io.github.summarizer4j.internal.clauses;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.internal.text.StopWords;
import io.github.summarizer4j.internal.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds sentences that lean on the one before. */
public final class BackReferences {
  private static final Phrases OPENINGS =
      new Phrases(
          """
          instead otherwise the_other the_others in_that_case in_this_case if_so if_not the_latter the_same so_says so_said or_so on_that_basis
          as_a_result for_that_reason for_this_reason after_that because_of_this none_of_this all_of_this""");

  /** "This week" and "this report" point at nothing in the text. */
  private static final Phrases PRESENT =
      new Phrases(
          """
          morning afternoon evening week weekend month quarter year season summer winter spring autumn
          paper work study report document agreement contract policy release version notice letter
          article guide memo product place""");

  private static final Set<String> TIME_ADVERBS =
      Set.of("s", "been", "now", "nearly", "over", "almost");
  private static final Phrases TIMES = new Phrases("hours days weeks months years");

  private static final Phrases SKIPPED =
      new Phrases("but and so however yet then also still now later meanwhile");
  private static final List<List<String>> PERSONS =
      List.of(
          List.of("he", "him", "his"),
          List.of("she", "her"),
          List.of("they", "them", "their"),
          List.of("it", "its"));

  /** Further into a sentence, a pronoun mostly stands for something in it. */
  private static final int EARLY = 5;

  private BackReferences() {}

  /** Whether a sentence opens with a word such as "she" or "these", or holds a "he said". */
  public static boolean in(String sentence) {
    List<String> words = opening(sentence);
    if (words.isEmpty() || OPENINGS.open(words)) {
      return !words.isEmpty();
    }
    if (is(words.get(0), WordClass.BACK_REFERENCE)) {
      return !isIdle(words);
    }
    for (int i = 1; i + 1 < words.size(); i++) {
      boolean person = words.get(i).equals("he") || words.get(i).equals("she");
      if (person
          && (is(words.get(i + 1), WordClass.SAYING) || i <= EARLY)
          && namesNobody(sentence, words, i)) {
        return true;
      }
    }
    return false;
  }

  public static boolean hasPronoun(List<String> words) {
    return PERSONS.stream().flatMap(List::stream).anyMatch(words::contains);
  }

  /** Whether two sentences lean back by pronouns for the same one. */
  public static boolean share(String sentence, String other) {
    Optional<List<String>> person = person(sentence);
    return person.isPresent() && in(other) && person.equals(person(other));
  }

  private static Optional<List<String>> person(String sentence) {
    return opening(sentence).stream()
        .limit(EARLY + 1)
        .flatMap(word -> PERSONS.stream().filter(it -> it.contains(word)))
        .findFirst();
  }

  private static List<String> opening(String sentence) {
    List<String> words = Words.lowerCased(sentence);
    return SKIPPED.open(words) && !OPENINGS.open(words) ? words.subList(1, words.size()) : words;
  }

  /** As in "It is not true that", "This week", "Those who" and "Neither the driver nor". */
  private static boolean isIdle(List<String> words) {
    List<String> rest = words.subList(1, Math.min(words.size(), 2 + EARLY));
    return switch (words.get(0)) {
      case "it" ->
          tellsTime(rest)
              || rest.contains("that")
              || rest.contains("whether")
              || (rest.indexOf("to") > 1
                  && is(rest.get(0), WordClass.AUXILIARY)
                  && !rest.get(rest.indexOf("to") - 1).endsWith("ed"));
      case "this" -> PRESENT.occurIn(rest.subList(0, Math.min(2, rest.size())));
      case "those" -> rest.contains("who");
      case "neither" -> words.contains("nor") || rest.contains("party");
      case "both" -> rest.contains("and");
      case "another" -> true;
      default -> false;
    };
  }

  /** As in "It has been six weeks" and "It is now March". */
  private static boolean tellsTime(List<String> rest) {
    List<String> said =
        rest.stream()
            .dropWhile(it -> is(it, WordClass.AUXILIARY) || TIME_ADVERBS.contains(it))
            .limit(2)
            .toList();
    return said.size() < rest.size() && TIMES.occurIn(said);
  }

  /** Only function words, times and words such as "police said" come before the pronoun. */
  private static boolean namesNobody(String sentence, List<String> words, int pronoun) {
    boolean says = is(words.get(pronoun + 1), WordClass.SAYING);
    if (says || sentence.chars().noneMatch(Character::isUpperCase)) {
      return says;
    }
    boolean introduction =
        StopWords.contains(words.get(0)) && !is(words.get(0), WordClass.DETERMINER);
    List<Span> spans = Words.spans(sentence);
    int skipped = spans.size() - words.size();
    for (int i = 1; i < pronoun; i++) {
      boolean capital = Character.isUpperCase(sentence.charAt(spans.get(skipped + i).start()));
      if (capital && !is(words.get(i), WordClass.DAY) && !is(words.get(i), WordClass.MONTH)) {
        return false;
      }
    }
    return words.get(0).equals("police")
        || (introduction && !words.subList(0, pronoun).contains("the"));
  }

  private static boolean is(String word, WordClass wordClass) {
    return wordClass.has(word);
  }
}

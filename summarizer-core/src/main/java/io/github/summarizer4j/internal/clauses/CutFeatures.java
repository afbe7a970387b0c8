package io.github.summarizer4j.internal.clauses;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Describes a cut by the words in it, at its edges and in the clause that it touches. */
final class CutFeatures {
  private static final int REACH = 6;

  private static final List<WordClass> CLASSES = List.of(WordClass.values());

  private CutFeatures() {}

  static List<String> of(Sentence sentence, int from, int to) {
    String place = from == 0 ? "head" : to == sentence.length ? "tail" : "aside";
    int first = from;
    while (first + 1 < to && sentence.word(first).isMark()) {
      first++;
    }
    String opening = name(sentence.word(first));
    Word verb = sentence.word(sentence.find(from == 0 ? to : 0, Word::looksLikeVerb));
    List<List<Object>> features =
        new ArrayList<>(
            List.of(
                List.of(place),
                List.of(place, "mark", first > from ? sentence.word(from).text() : ""),
                List.of(place, "opens", opening),
                List.of(place, "opens", opening, name(sentence.word(first + 1))),
                List.of(place, "opens", opening, kind(sentence.word(first + 1))),
                List.of(place, "closes", name(sentence.word(to - 1))),
                List.of(place, "after", name(sentence.word(from - 1))),
                List.of(
                    place, "after", kind(sentence.word(from - 2)), kind(sentence.word(from - 1))),
                List.of(place, "before", name(sentence.word(to))),
                List.of(
                    place,
                    "verbs",
                    sentence.hasPredicate(0, from),
                    sentence.hasPredicate(from, to)),
                List.of(place, "size", Integer.highestOneBit(to - from)),
                List.of(place, "verb", name(verb)),
                List.of(place, "tense", verb.isPast(), opening)));
    for (int i = from; i < to; i++) {
      features.add(List.of("drops", name(sentence.word(i))));
    }
    for (int i = from - 1; i >= Math.max(0, from - REACH) && !sentence.word(i).isBreak(); i--) {
      features.add(List.of(place, "keeps", name(sentence.word(i))));
      features.add(List.of(place, "keeps", kind(sentence.word(i)), "opens", opening));
    }
    return features.stream().map(CutFeatures::spelled).distinct().toList();
  }

  private static String spelled(List<Object> parts) {
    StringJoiner feature = new StringJoiner(" ");
    parts.forEach(part -> feature.add(part.toString()));
    return feature.toString();
  }

  private static String name(Word word) {
    return !word.text().isEmpty() && Character.isDigit(word.text().charAt(0)) ? "0" : word.text();
  }

  /** A word's class, or else its ending, which tells a superlative or a participle. */
  private static String kind(Word word) {
    if (word.hasClass()) {
      return CLASSES.get(Integer.numberOfTrailingZeros(word.classes())).name();
    }
    for (String ending : List.of("est", "ing", "ed", "ly", "er", "s")) {
      if (word.text().endsWith(ending)) {
        return "-" + ending;
      }
    }
    return word.isMark() ? word.text() : name(word).equals("0") ? "0" : "word";
  }
}

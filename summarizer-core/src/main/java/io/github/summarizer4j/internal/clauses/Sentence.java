package io.github.summarizer4j.internal.clauses;

import static io.github.summarizer4j.internal.clauses.WordClass.ADJUNCT;
import static io.github.summarizer4j.internal.clauses.WordClass.AUXILIARY;
import static io.github.summarizer4j.internal.clauses.WordClass.COORDINATOR;
import static io.github.summarizer4j.internal.clauses.WordClass.DETERMINER;
import static io.github.summarizer4j.internal.clauses.WordClass.RELATIVE;
import static io.github.summarizer4j.internal.clauses.WordClass.REPORTING;
import static io.github.summarizer4j.internal.clauses.WordClass.SUBJECT_PRONOUN;
import static io.github.summarizer4j.internal.clauses.WordClass.SUBORDINATOR;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A source sentence's words, with a shallow reading of its grammar. */
final class Sentence {
  private static final Word NOTHING = Word.of("", -1);

  final int index;

  /** The number of words, less the closing punctuation. */
  final int length;

  private final Word[] words;
  private final int endToken;
  private final int wordCount;
  private final boolean[] predicates;
  private final List<String> spellings;
  private @Nullable List<Qualifier> qualifiers;

  Sentence(int index, List<Word> words, int endToken) {
    this.index = index;
    this.words = words.toArray(Word[]::new);
    this.endToken = endToken;
    int end = words.size();
    while (end > 0 && words.get(end - 1).isMark() && !"%)".contains(words.get(end - 1).text())) {
      end--;
    }
    length = end;
    wordCount = (int) words.stream().filter(word -> !word.isMark()).count();
    spellings = words.subList(0, length).stream().map(Word::text).toList();
    predicates = new boolean[length];
    for (int i = 0; i < length; i++) {
      predicates[i] = startsPredicate(i);
    }
  }

  List<String> spellings() {
    return spellings;
  }

  List<Qualifier> qualifiers() {
    if (qualifiers == null) {
      qualifiers = Qualifiers.of(this);
    }
    return qualifiers;
  }

  boolean losesQualifier(int from, int to) {
    return qualifiers().stream().anyMatch(it -> it.isLostBy(from, to));
  }

  /** What search pays for the risk to truth in leaving out some words, or {@link Costs#NEVER}. */
  float costOfLosing(int from, int to) {
    return losesQualifier(from, to) ? Costs.NEVER : CutClassifier.cost(this, from, to);
  }

  /** Past either end, a word that is nothing. */
  Word word(int i) {
    return i >= 0 && i < words.length ? words[i] : NOTHING;
  }

  /** The position in the source of word i's first token. */
  int token(int i) {
    return i < words.length ? words[i].token() : endToken;
  }

  /** Whether word i is the first of a finite verb group, such as "has" in "has not been seen". */
  boolean isPredicate(int i) {
    return i >= 0 && i < length && predicates[i];
  }

  /** Whether a verb group stands at i, perhaps after an adverb. */
  boolean predicateFollows(int i) {
    return isPredicate(i) || (word(i).isAdverb() && isPredicate(i + 1));
  }

  /** Whether a verb group starts among the words {@code from} to {@code to}, exclusive. */
  boolean hasPredicate(int from, int to) {
    for (int i = from; i < to; i++) {
      if (isPredicate(i)) {
        return true;
      }
    }
    return false;
  }

  /** Whether word i opens a clause that needs a verb of its own. */
  boolean opensClause(int i) {
    Word word = word(i);
    Word next = word(i + 1);
    if (word.is(WordClass.SAYING) && !hasPredicate(0, i)) {
      return true; // As the main verb, it says nothing until what was said is complete.
    }
    if (word.is(REPORTING)) {
      return i + 1 < length && !next.is("that") && startsSubject(i + 1) && !next.is(WordClass.DAY);
    }
    return word.is(RELATIVE, SUBORDINATOR)
        || (word.is("that") && i > 0 && !word(i - 1).isPreposition())
        || (word.is(ADJUNCT, COORDINATOR) && next.is(SUBJECT_PRONOUN) && i > 0)
        || (word.is(COORDINATOR) && (word(i - 1).isBreak() || next.isBreak() || next.is(ADJUNCT)))
        || word.is("but")
        || word.is(";");
  }

  /** Whether a subject could begin at word i. */
  boolean startsSubject(int i) {
    Word word = word(i);
    return i < length
        && !word.isMark()
        && !word.text().startsWith("'")
        && !word.isPreposition()
        && !word.looksLikeVerb()
        && !word.isAdverb()
        && !word(i + 1).is("by")
        && !word.text().endsWith("ing")
        && !word.is(COORDINATOR, RELATIVE, SUBORDINATOR);
  }

  /** The first word from i on that is no quotation mark. */
  int afterQuotes(int i) {
    return word(i).isQuote() ? afterQuotes(i + 1) : i;
  }

  /** The first word from {@code from} on that matches, or else the sentence's length. */
  int find(int from, Predicate<Word> matches) {
    int i = from;
    while (i < length && !matches.test(words[i])) {
      i++;
    }
    return i;
  }

  /** Whether a word from {@code from} to {@code to}, exclusive, is in one of the classes. */
  boolean has(int from, int to, WordClass... classes) {
    return find(from, word -> word.is(classes)) < Math.min(to, length);
  }

  /** Without punctuation. */
  int wordCount() {
    return wordCount;
  }

  boolean isPunctuated() {
    return length < words.length;
  }

  boolean isQuestion() {
    return Arrays.stream(words, length, words.length).anyMatch(word -> word.is("?"));
  }

  private boolean startsPredicate(int i) {
    Word word = word(i);
    int before = i - 1;
    while (word(before).isAdverb()) {
      before--;
    }
    Word previous = word(before);
    if (previous.is("to") || previous.is(AUXILIARY) || previous.is(DETERMINER) || before < 0) {
      return word.is(AUXILIARY) && !previous.is("to") && !previous.is(AUXILIARY);
    }
    if (word.is(AUXILIARY)) {
      return !(word.is("may") && (previous.isPreposition() || word(i + 1).isNumber()));
    }
    boolean participle =
        previous.isPreposition()
            || word(i + 1).is("by")
            || previous.text().endsWith("'s")
            || previous.is(WordClass.NONFINITE)
            || previous.is("(")
            || previous.is("whose")
            || (word.is(WordClass.PICTURE) && (previous.is(",") || word(i + 1).isMark()));
    return word.looksLikeVerb() && !participle;
  }
}

package io.github.summarizer4j.internal.checking;

import io.github.summarizer4j.internal.document.Context;
import io.github.summarizer4j.internal.document.Query;
import io.github.summarizer4j.internal.document.SentenceReader;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.document.Terms;
import io.github.summarizer4j.internal.document.WordMeanings;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.internal.writing.Guard;
import io.github.summarizer4j.internal.writing.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what one source says on a claim, in time linear in its length. For one thread. */
final class Retriever {
  /** A claim seldom joins more sentences than this. */
  private static final int MOST_EVIDENCE = 4;

  /** After the first, a sentence is evidence if it has so many of the claim's remaining terms. */
  private static final int FEWEST_NEW_TERMS = 2;

  /** So many of the best matches come before the farther neighbours of the evidence. */
  private static final int RUNNERS_UP = 6;

  private static final int FARTHEST = 40;

  private static final String NUMBER = "\\d++(?:[.,]\\d++)*+";
  private static final Pattern WORD = Pattern.compile(NUMBER + "|\\p{L}++");
  private static final Pattern NAME_OR_NUMBER =
      Pattern.compile(NUMBER + "|(?<=[\\p{Ll},] )\\p{Lu}\\p{Ll}\\p{L}*+");

  /** Names that open with so many of the same letters count as one. */
  private static final int NAME_LETTERS = 4;

  private final List<SourceSentence> source;
  private final WordMeanings meanings;
  private final Runnable checkpoint;
  private final Guard guard;
  private final Terms terms = Terms.english();
  private final Set<String> spelled = new HashSet<>();

  Retriever(List<SourceSentence> source, WordMeanings meanings, Runnable checkpoint) {
    this.source = source;
    this.meanings = meanings;
    this.checkpoint = checkpoint;
    guard = new Guard(source);
    if (!source.isEmpty()) {
      // The whole text, since time stamps and speakers are in no sentence.
      WORD.matcher(source.get(0).source()).results().forEach(it -> spelled.add(key(it.group())));
    }
  }

  /**
   * @param evidence the nearest sentence first, then those that cover what it does not
   * @param ranked what a premise should hold, the most needed first
   */
  record Found(List<SourceSentence> evidence, List<SourceSentence> ranked) {}

  Guard guard() {
    return guard;
  }

  /** Whether a claim has a figure, or a capitalized word in mid-sentence, that the source lacks. */
  boolean lacksNameOrNumber(String claim) {
    return NAME_OR_NUMBER
        .matcher(claim)
        .results()
        .anyMatch(it -> !spelled.contains(key(it.group())));
  }

  /** "4,317" is "4317", and "Australian" is "Australia". */
  private static String key(String word) {
    return Character.isDigit(word.charAt(0))
        ? word.replace(",", "")
        : word.substring(0, Math.min(word.length(), NAME_LETTERS)).toLowerCase(Locale.ROOT);
  }

  Found find(String claim) {
    List<String> words = SentenceReader.words(claim);
    List<SourceSentence> ranked = ranked(words);
    List<SourceSentence> evidence = new ArrayList<>();
    List<SourceSentence> seconds = new ArrayList<>();
    List<SourceSentence> candidates = ranked;
    while (!candidates.isEmpty() && evidence.size() + seconds.size() < MOST_EVIDENCE) {
      SourceSentence best = candidates.get(0);
      List<String> left = uncovered(words, best);
      int covered = terms.of(words).length - terms.of(left).length;
      (evidence.isEmpty() || covered >= FEWEST_NEW_TERMS ? evidence : seconds).add(best);
      words = left;
      candidates = covered == 0 ? List.of() : ranked(words);
    }
    Stream<SourceSentence> needed =
        Stream.of(
                evidence.stream(),
                seconds.stream(),
                evidence.stream().flatMap(this::governing),
                evidence.stream().flatMap(it -> neighbours(it, 1)),
                ranked.stream().limit(RUNNERS_UP),
                seconds.stream().flatMap(it -> neighbours(it, 1)),
                IntStream.rangeClosed(2, FARTHEST)
                    .boxed()
                    .flatMap(far -> evidence.stream().flatMap(it -> neighbours(it, far))),
                source.stream().limit(2 * FARTHEST))
            .flatMap(it -> it);
    return new Found(evidence, needed.toList());
  }

  /** Sets sentences out in the source's order, with their time stamps and speakers. */
  String premise(Collection<SourceSentence> sentences) {
    StringBuilder text = new StringBuilder();
    String speaker = "";
    for (SourceSentence sentence :
        sentences.stream().sorted(Comparator.comparingInt(SourceSentence::index)).toList()) {
      Context context = sentence.context();
      String line = line(sentence);
      if (!context.speaker().isEmpty()
          && !context.speaker().equals(speaker)
          && sentence.role().isMatter()
          && !opening(sentence).contains(context.speaker())) {
        text.append(context.speaker()).append(": ");
      }
      speaker = sentence.role().isMatter() ? context.speaker() : "";
      // A tokenizer may drop line breaks, which would run a heading into its text.
      boolean open = Character.isLetterOrDigit(line.codePointBefore(line.length()));
      text.append(line).append(!open ? " " : sentence.isHeading() ? ": " : ". ");
    }
    return text.toString().strip();
  }

  String line(SourceSentence sentence) {
    return (opening(sentence) + " " + sentence.text()).strip();
  }

  /** What stands before a sentence on its line, such as a time stamp or a clause's number. */
  private String opening(SourceSentence sentence) {
    int floor = sentence.index() == 0 ? 0 : source.get(sentence.index() - 1).span().end();
    int start = sentence.span().start();
    while (start > floor && !Words.isLineBreak(sentence.source().charAt(start - 1))) {
      start--;
    }
    return Words.singleSpaced(sentence.source().substring(start, sentence.span().start()))
        .replaceFirst("^[^\\p{L}\\p{N}\\[(]+", "");
  }

  /** The sentences that speak of some words, the best first. */
  private List<SourceSentence> ranked(List<String> words) {
    Query query = new Query(String.join(" ", words), source, meanings, checkpoint);
    return source.stream()
        .filter(it -> query.relevance(it.index()) > 0)
        .sorted(Comparator.comparingDouble(it -> -query.relevance(it.index())))
        .toList();
  }

  private List<String> uncovered(List<String> words, SourceSentence sentence) {
    BitSet stems = new BitSet();
    Arrays.stream(terms.of(SentenceReader.words(sentence.context().speaker()))).forEach(stems::set);
    Arrays.stream(terms.of(sentence.words())).forEach(stems::set);
    return words.stream().filter(it -> !stems.get(terms.stems(List.of(it))[0])).toList();
  }

  /** Its heading and its lead-in, what it refers to, and what corrects it. */
  private Stream<SourceSentence> governing(SourceSentence sentence) {
    return Stream.of(
            guard.quote(sentence, List.of()).stream().map(Statement::origin),
            Stream.ofNullable(sentence.context().leadIn()),
            Stream.ofNullable(sentence.context().heading()))
        .flatMap(it -> it);
  }

  private Stream<SourceSentence> neighbours(SourceSentence sentence, int distance) {
    return IntStream.of(sentence.index() - distance, sentence.index() + distance)
        .filter(at -> at >= 0 && at < source.size())
        .mapToObj(source::get);
  }
}

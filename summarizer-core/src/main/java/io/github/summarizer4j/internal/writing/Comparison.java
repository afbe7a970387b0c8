package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.internal.clauses.Claim;
import io.github.summarizer4j.internal.clauses.Cues;
import io.github.summarizer4j.internal.clauses.Qualifier.Kind;
import io.github.summarizer4j.internal.document.English;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.text.Sentences;
import io.github.summarizer4j.internal.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A written sentence beside its evidence. One that is mostly copied has to pass the {@link
 * CopyCheck}, and any other the {@link RewordingCheck}.
 */
final class Comparison {
  /** A sentence with this share of its words in the source's order is a copy. */
  private static final double COPIED = 0.75;

  private static final int LONGEST_TITLE = 12;
  private static final int MOST_EVIDENCE = 3;

  final Discourse discourse;
  final Claim written;
  final Set<String> terms;
  final List<SourceSentence> cited;

  /** What gives most comes first. */
  final List<Evidence> evidence = new ArrayList<>();

  /** The written words that the evidence accounts for. */
  final BitSet taken = new BitSet();

  private final boolean title;

  /** Takes a text that has a word, and at least one sentence that it may draw on. */
  Comparison(String text, List<SourceSentence> cited, Discourse discourse) {
    this.discourse = discourse;
    this.cited = cited;
    written = new Claim(text);
    terms = discourse.terms(written.words());
    title =
        Words.count(text) <= LONGEST_TITLE && !Sentences.isWhole(text, new Span(0, text.length()));
    List<SourceSentence> left = new ArrayList<>(cited);
    while (!left.isEmpty() && evidence.size() < MOST_EVIDENCE) {
      Evidence best =
          left.stream()
              .map(it -> Evidence.of(it, written, taken, discourse))
              .max(Comparator.comparingInt(Evidence::content))
              .orElseThrow();
      if (best.content() == 0 && !evidence.isEmpty()) {
        break;
      }
      evidence.add(best);
      taken.or(best.written());
      left.remove(best.sentence());
    }
  }

  Evidence main() {
    return evidence.get(0);
  }

  /** The sentence that it draws on most. */
  SourceSentence origin() {
    return main().sentence();
  }

  /** That one, and any other that gives more than a word. */
  List<SourceSentence> sources() {
    return evidence.stream()
        .filter(it -> it.equals(main()) || it.content() > 1)
        .map(Evidence::sentence)
        .toList();
  }

  /** The sentence in which its first words stand. */
  SourceSentence opening() {
    return evidence.stream()
        .filter(it -> it.written().get(0))
        .findFirst()
        .orElse(main())
        .sentence();
  }

  /** The places of the written words that no evidence accounts for. */
  IntStream ownWords() {
    return IntStream.range(0, written.words().size())
        .filter(at -> !taken.get(at) && !written.isMark(at));
  }

  /** A patchwork of the source's words is a copy too, in whatever order they come. */
  boolean isCopy() {
    if (reportsSpeech() || (title && origin().isWhole())) {
      return false;
    }
    Set<String> known = new HashSet<>();
    cited.forEach(it -> known.addAll(discourse.terms(discourse.claim(it).words())));
    long words =
        IntStream.range(0, written.words().size()).filter(at -> !written.isMark(at)).count();
    return ownWords().count() <= (1 - COPIED) * words || known.containsAll(terms);
  }

  /** Whether it tells, in the third person, what somebody said in a conversation. */
  boolean reportsSpeech() {
    return origin().context().isTurn()
        && !written.isPersonal()
        && !runsTurnsTogether()
        && IntStream.range(0, written.words().size())
            .anyMatch(
                at -> !main().written().get(at) && discourse.isSpeaker(written.words().get(at)));
  }

  /** A model that copies a chat may take the next speaker's name for part of its sentence. */
  boolean runsTurnsTogether() {
    List<String> words = written.words();
    return IntStream.range(1, words.size())
        .anyMatch(
            at ->
                discourse.isSpeaker(words.get(at))
                    && !taken.get(at)
                    && (at + 1 < words.size()
                        ? words.get(at + 1).equals(":")
                        : taken.get(at - 1)
                            && main().kept().get(main().claim().words().size() - 1)));
  }

  boolean isFaithful() {
    if (English.isForeign(origin())
        || (ownWords().count() == 0 && evidence.size() == 1 && main().cuts().isEmpty())) {
      return true;
    }
    return !written.breaksOff()
        && !runsTurnsTogether()
        && !addsNegation()
        && !addsFigure()
        && (isCopy() ? new CopyCheck(this).passes() : new RewordingCheck(this).passes());
  }

  /**
   * The same for a sentence in a writer's own grammar, however many of the source's words it has.
   */
  boolean isFaithfulRewording() {
    return English.isForeign(origin())
        || (!written.breaksOff()
            && !addsNegation()
            && !addsFigure()
            && new RewordingCheck(this, /* fluent= */ true).passes()
            && (title || !new Embellishments(this).any()));
  }

  boolean addsNegation() {
    if (!written.has(Kind.NEGATION) || title) {
      return false;
    }
    List<SourceSentence> near = new ArrayList<>(sources());
    SourceSentence reply = discourse.beside(origin(), 1);
    if (reply != null && reportsSpeech()) {
      near.add(reply);
    }
    return near.stream()
        .noneMatch(
            it -> discourse.claim(it).has(Kind.NEGATION) || Cues.WITHDRAWAL.occurIn(it.words()));
  }

  boolean addsFigure() {
    Set<String> known = new HashSet<>();
    cited.forEach(it -> known.addAll(it.words()));
    return Words.lowerCased(String.join(" ", written.words())).stream()
        .anyMatch(it -> Character.isDigit(it.charAt(0)) && !known.contains(it));
  }
}

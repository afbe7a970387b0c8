package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.internal.clauses.Claim;
import io.github.summarizer4j.internal.clauses.Cues;
import io.github.summarizer4j.internal.clauses.Cut;
import io.github.summarizer4j.internal.clauses.Qualifier;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Holds a sentence that is made of the source's words to the rules of a cut: it keeps each
 * qualifier whole, adds no content, and leaves one source sentence for another only after its
 * subject.
 */
final class CopyCheck {
  private static final Set<String> ARTICLES = Set.of("the", "a", "an");
  private static final Set<String> TRIFLES =
      Set.of("the", "a", "an", "that", "but", "and", "also", "however", "so");

  private final Comparison comparison;
  private final Discourse discourse;
  private final Claim written;
  private final List<Evidence> evidence;

  CopyCheck(Comparison comparison) {
    this.comparison = comparison;
    discourse = comparison.discourse;
    written = comparison.written;
    evidence = comparison.evidence;
  }

  boolean passes() {
    if (comparison.origin().isQuestion() || !comparison.ownWords().allMatch(this::mayBeAdded)) {
      return false;
    }
    Evidence main = comparison.main();
    if (evidence.stream()
        .skip(1)
        .allMatch(it -> it.written().stream().allMatch(this::completesName))) {
      return keepsQualifiers(main)
          && !dropsOnlyArticles(main)
          && main.cuts().stream().allMatch(cut -> isSafe(cut, main));
    }
    return evidence.size() == 2
        && !written.isPersonal()
        && (isFusion(evidence.get(1), main) || isFusion(main, evidence.get(1)));
  }

  /** Such a sentence is no shorter to speak of, and reads worse. */
  private static boolean dropsOnlyArticles(Evidence source) {
    List<String> words = source.claim().words();
    return !source.cuts().isEmpty()
        && source.cuts().stream()
            .allMatch(it -> it.to() == it.from() + 1 && ARTICLES.contains(words.get(it.from())));
  }

  private boolean mayBeAdded(int at) {
    List<String> words = written.words();
    if (!Discourse.isContent(words.get(at))) {
      return Cues.NEGATION.lengthAt(words, at) == 0
          && !Cues.LOGIC.open(words.subList(at, words.size()));
    }
    return Cues.reportsAt(words, at) || completesName(at) || namesReporter(words.get(at));
  }

  /** "Ada" before "Oke", if the source has them side by side. */
  private boolean completesName(int at) {
    List<String> pair = written.words().subList(at, Math.min(written.words().size(), at + 2));
    return comparison.taken.get(at + 1)
        && comparison.cited.stream()
            .anyMatch(it -> Collections.indexOfSubList(it.words(), pair) >= 0);
  }

  private boolean namesReporter(String word) {
    Claim claim = comparison.main().claim();
    return claim.qualifiers().stream()
        .anyMatch(it -> it.isReport() && claim.words().subList(it.from(), it.to()).contains(word));
  }

  private boolean keepsQualifiers(Evidence source) {
    return source.claim().qualifiers().stream()
        .allMatch(
            it ->
                source.content(it.scopeFrom(), it.scopeTo()) == 0
                    || isKept(it, source)
                    || isMoved(it, source));
  }

  private static boolean isKept(Qualifier qualifier, Evidence source) {
    return IntStream.range(qualifier.from(), qualifier.to())
        .allMatch(at -> source.kept().get(at) || source.claim().isMark(at));
  }

  /** "..., police said" may come back as "Police say ...". */
  private boolean isMoved(Qualifier qualifier, Evidence source) {
    Set<String> reporter =
        discourse.terms(source.claim().words().subList(qualifier.from(), qualifier.cue()));
    return qualifier.isReport()
        && comparison.ownWords().anyMatch(at -> Cues.reportsAt(written.words(), at))
        && new RewordingCheck(comparison).carries(qualifier, source)
        && (reporter.isEmpty() || Discourse.shared(reporter, comparison.terms) > 0);
  }

  private boolean isSafe(Cut cut, Evidence source) {
    Claim claim = source.claim();
    List<String> words = claim.words();
    boolean movedReport =
        claim.qualifiers().stream()
            .anyMatch(
                it ->
                    it.isReport()
                        && it.isLostBy(cut.from(), cut.to())
                        && cut.from() >= it.from() - 2);
    if (movedReport
        || IntStream.range(cut.from(), cut.to())
            .allMatch(at -> claim.isMark(at) || TRIFLES.contains(words.get(at)))) {
      return true;
    }
    // A short text has few words to spare, and a note's labels are no captions.
    boolean ending = discourse.isShort() && cut.to() == words.size();
    boolean label = discourse.isNote() && cut.from() == 0 && words.get(cut.to() - 1).equals(":");
    return !ending && !label && claim.isClean(cut) && claim.isEntailed(cut);
  }

  /** One sentence's subject with the verb of another, whose own subject is the same one. */
  private boolean isFusion(Evidence subject, Evidence predicate) {
    int joint = subject.written().length();
    int verb = predicate.kept().nextSetBit(0);
    if (joint == 0
        || verb < 0
        || predicate.written().nextSetBit(0) < joint
        || written.hasVerb(0, joint)) {
      return false;
    }
    List<String> words = predicate.claim().words();
    List<String> name = subject.claim().words();
    int afterName = subject.kept().length();
    boolean sameName =
        words.subList(0, verb).contains(written.words().get(joint - 1))
            || (verb <= 1
                && afterName < name.size()
                && name.get(afterName).equals(words.get(verb)));
    boolean pronoun =
        verb == 1
            && (words.get(0).equals("he") || words.get(0).equals("she"))
            && subject.kept().get(0)
            && predicate.sentence().index() == subject.sentence().index() + 1;
    return (sameName || pronoun)
        && !predicate.claim().hasVerb(0, verb)
        && keepsQualifiers(predicate)
        && predicate.cuts().stream().allMatch(cut -> cut.from() == 0 || isSafe(cut, predicate));
  }
}

package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.internal.document.English;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.layout.Role;
import io.github.summarizer4j.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A sentence and those that it brings with it. Each step returns whether the group can stand. */
final class Group {
  /** A sentence that needs more company than this is left out. */
  private static final int MOST_SENTENCES = 5;

  /** Anything shorter is a stack frame or a bracket. */
  private static final int SHORTEST_LOG_LINE = 3;

  private final Frames frames;
  private final Referents referents;
  private final Corrections corrections;
  private final List<Statement> kept;
  private final Map<Integer, Statement> added = new TreeMap<>();

  /** Those that another of the group refers to. */
  private final Set<Integer> needed = new HashSet<>();

  Group(Frames frames, Referents referents, Corrections corrections, List<Statement> kept) {
    this.frames = frames;
    this.referents = referents;
    this.corrections = corrections;
    this.kept = kept;
  }

  boolean quote(SourceSentence sentence) {
    if (holds(sentence)) {
      return true;
    }
    SourceSentence leadIn = sentence.context().leadIn();
    if (leadIn != null
        && frames.isCondition(sentence)
        && frames.itemsOf(leadIn).contains(sentence)) {
      return quote(leadIn);
    }
    boolean hollow =
        sentence.role() == Role.TABLE_HEADER
            || (sentence.role() == Role.LOG && Words.count(sentence.text()) < SHORTEST_LOG_LINE)
            || (sentence.role() == Role.LEAD_IN
                && frames.itemsOf(sentence).isEmpty()
                && !sentence.isWhole());
    return !hollow && add(sentence, frames.body(sentence));
  }

  /** Adds the source's own words. */
  boolean add(SourceSentence sentence, Wording wording) {
    boolean foreign = English.isForeign(sentence);
    Wording plain = foreign ? wording : wording.plain(sentence.context().isTurn());
    Wording framed = frames.framed(sentence, plain);
    added.put(
        sentence.index(),
        (isSpelledFreely(sentence) ? framed : framed.capitalized())
            .closed()
            .statement(sentence, false));
    return added.size() <= MOST_SENTENCES
        && (foreign
            || (addReferent(sentence, plain) && addAnswer(sentence) && addCorrections(sentence)));
  }

  /** Adds a model's words, which have been found faithful. */
  boolean add(Comparison comparison, Wording wording) {
    SourceSentence origin = comparison.origin();
    if (comparison.isCopy() && holds(origin)) {
      return true;
    }
    Wording plain = wording.plain(origin.context().isTurn());
    Wording framed = comparison.reportsSpeech() ? plain : frames.framed(origin, plain);
    added.put(origin.index(), framed.statement(origin, true));
    return addReferent(comparison.opening(), plain)
        && (!comparison.isCopy() || addAnswer(origin))
        && comparison.sources().stream().allMatch(this::addCorrections);
  }

  /** In source order, each with the full names that the summary has not yet given. */
  List<Statement> statements(Names names) {
    List<Statement> statements = new ArrayList<>();
    for (Statement statement : added.values()) {
      SourceSentence origin = statement.origin();
      String preceding =
          Stream.concat(kept.stream(), statements.stream())
              .filter(it -> it.origin().index() <= origin.index())
              .map(it -> it.sentence().text())
              .collect(Collectors.joining(" "));
      Wording wording =
          new Wording(statement.sentence().text(), statement.sentence().sourceSpans());
      statements.add(
          names.completed(wording, origin, preceding).statement(origin, statement.generated()));
    }
    return statements;
  }

  private boolean addReferent(SourceSentence sentence, Wording wording) {
    SourceSentence referent = referents.of(sentence, wording.text());
    if (referent == null || corrections.isOutdated(referent)) {
      return true;
    }
    needed.add(referent.index());
    return quote(referent);
  }

  private boolean addAnswer(SourceSentence sentence) {
    SourceSentence answer = referents.answerTo(sentence);
    return answer == null || quote(answer);
  }

  private boolean addCorrections(SourceSentence sentence) {
    if (corrections.isOutdated(sentence)) {
      return false;
    }
    for (SourceSentence correction : corrections.of(sentence)) {
      if (!quote(correction) || !corrections.sequelOf(correction).stream().allMatch(this::quote)) {
        return false;
      }
      if (corrections.replaces(correction, sentence) && !needed.contains(sentence.index())) {
        added.remove(sentence.index());
      }
    }
    return true;
  }

  /** A nickname or a line of code keeps its lower case. */
  private static boolean isSpelledFreely(SourceSentence sentence) {
    return sentence.context().isTurn() || sentence.role() == Role.LOG;
  }

  private boolean holds(SourceSentence sentence) {
    return Stream.concat(kept.stream(), added.values().stream())
        .anyMatch(it -> tells(it, sentence));
  }

  private static boolean tells(Statement statement, SourceSentence sentence) {
    return statement.origin().index() == sentence.index()
        || (statement.origin().role() == Role.LEAD_IN
            && statement.origin().document() == sentence.document()
            && statement.sentence().sourceSpans().contains(sentence.span()));
  }
}

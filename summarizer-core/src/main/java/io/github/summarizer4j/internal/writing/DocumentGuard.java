package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.internal.clauses.BackReferences;
import io.github.summarizer4j.internal.clauses.Claim;
import io.github.summarizer4j.internal.clauses.Cut;
import io.github.summarizer4j.internal.clauses.Qualifier;
import io.github.summarizer4j.internal.document.English;
import io.github.summarizer4j.internal.document.Size;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.layout.Role;
import io.github.summarizer4j.internal.text.Detokenizer;
import io.github.summarizer4j.internal.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The {@link Guard}'s work within one document. */
final class DocumentGuard {
  private static final int LONGEST_LABEL = 60;
  private static final Pattern LABEL = Pattern.compile("([^:]{1," + LONGEST_LABEL + "}?) ?: ");

  private final Discourse discourse;
  private final Frames frames;
  private final Referents referents;
  private final Corrections corrections;
  private final Names names;

  DocumentGuard(Discourse discourse) {
    this.discourse = discourse;
    frames = new Frames(discourse);
    referents = new Referents(discourse);
    corrections = new Corrections(discourse);
    names = new Names(discourse);
  }

  List<Statement> quote(SourceSentence sentence, List<Statement> kept) {
    Group group = group(kept);
    return group.quote(sentence) ? group.statements(names) : List.of();
  }

  List<Statement> check(Sentence written, List<Statement> kept) {
    Matcher label = LABEL.matcher(written.text());
    boolean labelled = label.lookingAt() && isSpeaker(label.group(1));
    String text = labelled ? written.text().substring(label.end()) : written.text();
    if (Words.spans(text).isEmpty() || discourse.sentences.isEmpty()) {
      return List.of();
    }
    Comparison comparison = new Comparison(text, cited(written), discourse);
    Group group = group(kept);
    if (canStand(comparison, text)) {
      boolean added = group.add(comparison, new Wording(text, written.sourceSpans()));
      return added ? group.statements(names) : List.of();
    }
    List<SourceSentence> evidence = new ArrayList<>(comparison.sources());
    evidence.removeIf(it -> it.isHeading() && discourse.beside(it, -1) != null);
    return evidence.stream().allMatch(group::quote) ? group.statements(names) : List.of();
  }

  boolean confirms(Sentence written) {
    if (Words.spans(written.text()).isEmpty() || discourse.sentences.isEmpty()) {
      return false;
    }
    Comparison comparison = new Comparison(written.text(), cited(written), discourse);
    boolean anonymous = comparison.written.isPersonal() && discourse.speakers().size() > 1;
    return !anonymous
        && !revivesOlderMail(comparison)
        && comparison.sources().stream()
            .noneMatch(
                it -> frames.isCondition(it) || frames.binds(it) || isOverturned(it, comparison))
        && comparison.isFaithfulRewording()
        && new Attribution(discourse).holdsFor(comparison.written);
  }

  boolean contradicts(Sentence written) {
    if (Words.spans(written.text()).isEmpty() || discourse.sentences.isEmpty()) {
      return true;
    }
    Comparison comparison = new Comparison(written.text(), cited(written), discourse);
    return revivesOlderMail(comparison)
        || new Contradictions(comparison, frames, corrections).any();
  }

  /** Below a brief reply, quoted mail may be out of date though no word says so. */
  private boolean revivesOlderMail(Comparison comparison) {
    int newest = discourse.sentences.get(0).context().quoteDepth();
    return discourse.isShort()
        && !comparison.written.has(Qualifier.Kind.ATTRIBUTION)
        && comparison.sources().stream().allMatch(it -> it.context().quoteDepth() > newest);
  }

  /** Whether the text takes a sentence back, in words that the written one does not draw on. */
  private boolean isOverturned(SourceSentence sentence, Comparison comparison) {
    return corrections.isOutdated(sentence)
        || corrections.of(sentence).stream().anyMatch(it -> !comparison.sources().contains(it));
  }

  List<Statement> caveat(List<Statement> kept, ToDoubleFunction<SourceSentence> chance) {
    List<SourceSentence> stated =
        kept.stream().map(Statement::origin).filter(it -> discourse.beside(it, 0) != null).toList();
    return new Caveats(discourse, chance)
        .of(stated).stream()
            .map(it -> quote(it, kept))
            .filter(it -> !it.isEmpty())
            .findFirst()
            .orElse(List.of());
  }

  Optional<Statement> shorten(SourceSentence sentence, int maxWords) {
    if ((sentence.role() != Role.PROSE && sentence.role() != Role.ITEM)
        || frames.isCondition(sentence)
        || English.isForeign(sentence)
        || sentence.isQuestion()) {
      return Optional.empty();
    }
    Claim claim = discourse.claim(sentence);
    List<Wording> wordings = new ArrayList<>();
    for (List<Cut> cuts : claim.safeCuts()) {
      List<Span> spans =
          claim.without(cuts).stream()
              .map(
                  it ->
                      new Span(
                          sentence.span().start() + it.start(), sentence.span().start() + it.end()))
              .toList();
      String text =
          Detokenizer.sentence(
              spans.stream().map(it -> it.in(sentence.source())).collect(Collectors.joining(" ")));
      if (!text.isEmpty() && Size.of(text) <= maxWords + 1 && !BackReferences.in(text)) {
        wordings.add(new Wording(text, spans));
      }
    }
    wordings.sort(Comparator.comparingInt(it -> -Size.of(it.text())));
    for (Wording wording : wordings) {
      Group group = group(List.of());
      List<Statement> all = group.add(sentence, wording) ? group.statements(names) : List.of();
      if (all.size() == 1
          && all.get(0).origin().equals(sentence)
          && Size.of(all.get(0).sentence().text()) <= maxWords) {
        return Optional.of(all.get(0));
      }
    }
    return Optional.empty();
  }

  List<Statement> asWritten() {
    List<Statement> statements = new ArrayList<>();
    Set<Integer> told = new HashSet<>();
    for (SourceSentence sentence : discourse.sentences) {
      if (!told.contains(sentence.index())
          && !corrections.isOutdated(sentence)
          && sentence.role() != Role.TABLE_HEADER) {
        frames.itemsOf(sentence).forEach(it -> told.add(it.index()));
        statements.add(frames.inPlace(sentence).statement(sentence, false));
      }
    }
    return statements;
  }

  private boolean isSpeaker(String name) {
    return discourse.speakers().stream().anyMatch(name::equalsIgnoreCase);
  }

  /** Where a model gives no spans, the sentence that has most of its words. */
  private List<SourceSentence> cited(Sentence written) {
    List<SourceSentence> cited = discourse.at(written.sourceSpans());
    if (!cited.isEmpty()) {
      return cited;
    }
    Set<String> terms = discourse.terms(Words.lowerCased(written.text()));
    return discourse.sentences.stream()
        .max(Comparator.comparingInt(it -> Discourse.shared(terms, discourse.terms(it))))
        .stream()
        .toList();
  }

  private boolean canStand(Comparison comparison, String text) {
    List<SourceSentence> sources = comparison.sources();
    boolean oneSpeaker = sources.stream().map(it -> it.context().speaker()).distinct().count() == 1;
    boolean simple = sources.size() == 1 && comparison.isCopy();
    return sources.stream()
            .allMatch(
                it ->
                    it.role() == Role.PROSE || it.role() == Role.ITEM || it.role() == Role.CAPTION)
        && sources.stream().noneMatch(frames::isCondition)
        && (simple || sources.stream().noneMatch(frames::binds))
        && (oneSpeaker || !comparison.isCopy())
        && (!BackReferences.in(text) || BackReferences.in(comparison.opening().text()))
        && comparison.isFaithful();
  }

  private Group group(List<Statement> kept) {
    return new Group(frames, referents, corrections, kept);
  }
}

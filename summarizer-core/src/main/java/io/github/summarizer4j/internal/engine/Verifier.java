package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.FactCheck;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Span;
import io.github.summarizer4j.Style;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.Summary.Method;
import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.internal.checking.Quotations;
import io.github.summarizer4j.internal.document.Repeats;
import io.github.summarizer4j.internal.document.SentenceReader;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.document.Terms;
import io.github.summarizer4j.internal.writing.Guard;
import io.github.summarizer4j.internal.writing.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Puts one call's sentences to a fact checker. Those that it supports stay, and the room that they
 * leave goes to the evidence of the others, in their places.
 */
final class Verifier {
  /** More would let one false sentence take over a summary. */
  private static final int MOST_QUOTED = 2;

  /** A title gives way to a cut of its evidence that has at most so many words, if there is one. */
  private static final int TITLE_WORDS = 14;

  private final FactChecker checker;
  private final List<String> documents;
  private final List<SourceSentence> source;
  private final Map<Integer, NavigableMap<Integer, SourceSentence>> byEnd = new HashMap<>();
  private final Guard guard;
  private final Length limits;
  private final Runnable checkpoint;
  private final Map<Sentence, FactCheck> checks = new HashMap<>();
  private final Set<String> written = new HashSet<>();

  // What the summary holds so far.
  private final List<Statement> quoted = new ArrayList<>();
  private final Repeats repeats = new Repeats();
  private int words;
  private int count;

  private boolean holdsBack;

  Verifier(
      FactChecker checker,
      List<String> documents,
      List<SourceSentence> source,
      Guard guard,
      Length limits,
      Runnable checkpoint) {
    this.checker = checker;
    this.documents = documents;
    this.source = source;
    source.forEach(
        it ->
            byEnd
                .computeIfAbsent(it.document(), first -> new TreeMap<>())
                .put(it.span().end(), it));
    this.guard = guard;
    this.limits = limits;
    this.checkpoint = checkpoint;
  }

  /**
   * Hands sentences on until one is unsupported. What takes its place depends on the room that the
   * later ones leave, so from there on nothing is final before the end.
   */
  Consumer<Sentence> before(Consumer<Sentence> listener) {
    return sentence -> {
      written.add(sentence.text());
      holdsBack = holdsBack || !check(sentence).supported();
      if (!holdsBack) {
        listener.accept(with(sentence, check(sentence).support()));
      }
    };
  }

  Summary verified(Summary summary) {
    List<Sentence> all = summary.sentences();
    List<Sentence> sentences = new ArrayList<>();
    if (summary.method() == Method.UNCHANGED) {
      all.forEach(it -> sentences.add(with(it, 1)));
    } else {
      all.forEach(it -> written.add(it.text()));
      all.stream().filter(it -> check(it).supported()).forEach(this::count);
      for (Sentence sentence : all) {
        FactCheck check = check(sentence);
        sentences.addAll(
            check.supported()
                ? List.of(with(sentence, check.support()))
                : replacement(sentence, summary.style()));
      }
    }
    boolean replaced =
        summary.method() == Method.GENERATED && all.stream().noneMatch(it -> check(it).supported());
    return new Summary(
        sentences,
        replaced ? Method.EXTRACTED : summary.method(),
        summary.sourceCoverage(),
        summary.trace(),
        summary.style());
  }

  private FactCheck check(Sentence sentence) {
    checkpoint.run();
    return checks.computeIfAbsent(sentence, this::quotedOrChecked);
  }

  private FactCheck quotedOrChecked(Sentence sentence) {
    for (SourceSentence origin : at(sentence.document(), sentence.sourceSpans())) {
      if (Quotations.isWithContext(sentence.text(), origin, guard, written)) {
        quoted.add(new Statement(sentence, origin, false));
        return new FactCheck(List.of());
      }
    }
    return checker.check(documents.get(sentence.document()), sentence.text());
  }

  private List<Sentence> replacement(Sentence unsupported, Style style) {
    List<SourceSentence> evidence = evidence(unsupported);
    List<Statement> taken = new ArrayList<>();
    for (SourceSentence sentence : style == Style.TITLE ? List.<SourceSentence>of() : evidence) {
      List<Statement> group = guard.quote(sentence, quoted);
      int size = group.stream().mapToInt(it -> limits.size(it.sentence())).sum();
      if (limits.allows(words + size, count + group.size())
          && !group.stream().allMatch(it -> repeats.has(it.sentence().text()))) {
        group.forEach(it -> count(it.sentence()));
        quoted.addAll(group);
        taken.addAll(group);
      }
    }
    if (count == 0) {
      return evidence.stream().flatMap(it -> squeezed(it, style)).limit(1).toList();
    }
    return taken.stream()
        .sorted(Comparator.comparingInt(it -> it.origin().index()))
        .map(it -> with(it.sentence(), 1))
        .toList();
  }

  /** For a summary that would be empty: a part of a sentence, which has to pass the checker too. */
  private Stream<Sentence> squeezed(SourceSentence evidence, Style style) {
    boolean title = style == Style.TITLE;
    Draft draft = new Draft(guard, limits);
    if (!title || !draft.offer(draft.shortened(evidence, TITLE_WORDS))) {
      draft.squeeze(evidence);
    }
    return draft.inSourceOrder().stream()
        .map(it -> title ? Title.bare(it) : it)
        .filter(it -> check(it).supported())
        .peek(this::count)
        .map(it -> with(it, check(it).support()));
  }

  /** The sentences that the checker or the model names, those most like the written one first. */
  private List<SourceSentence> evidence(Sentence sentence) {
    List<Span> named =
        check(sentence).sentences().stream().flatMap(it -> it.evidence().stream()).toList();
    Terms terms = Terms.english();
    int[] own = terms.of(SentenceReader.words(sentence.text()));
    return at(sentence.document(), named.isEmpty() ? sentence.sourceSpans() : named).stream()
        .filter(it -> it.role().isMatter() && !it.isHeading())
        .sorted(
            Comparator.comparingLong(
                it ->
                    -Arrays.stream(terms.of(it.words()))
                        .filter(term -> Arrays.binarySearch(own, term) >= 0)
                        .count()))
        .limit(MOST_QUOTED)
        .toList();
  }

  /** The sentences that some spans touch. */
  private List<SourceSentence> at(int document, List<Span> spans) {
    return spans.stream()
        .flatMap(
            span ->
                byEnd
                    .getOrDefault(document, new TreeMap<>())
                    .tailMap(span.start(), false)
                    .values()
                    .stream()
                    .takeWhile(it -> it.span().start() < span.end()))
        .map(SourceSentence::index)
        .distinct()
        .map(source::get)
        .toList();
  }

  private void count(Sentence sentence) {
    words += limits.size(sentence);
    count++;
    repeats.add(sentence.text());
  }

  private static Sentence with(Sentence sentence, double support) {
    return new Sentence(
        sentence.text(), sentence.sourceSpans(), sentence.document(), OptionalDouble.of(support));
  }
}

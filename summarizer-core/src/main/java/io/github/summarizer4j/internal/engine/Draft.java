package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.internal.document.Repeats;
import io.github.summarizer4j.internal.document.Selection;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.writing.Guard;
import io.github.summarizer4j.internal.writing.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A summary being put together. Each sentence passes the guard, and is taken with all that it needs
 * or not at all.
 */
final class Draft {
  /** The guard is shown so many statements on either side, which keeps the time linear. */
  private static final int NEIGHBOURS = 30;

  private static final int MOST_CAVEATS = 2;

  private final Guard guard;
  private final Length limits;
  private final Repeats repeats = new Repeats();
  private final NavigableMap<Integer, List<Statement>> byOrigin = new TreeMap<>();
  private final List<Statement> taken = new ArrayList<>();
  private int words;

  Draft(Guard guard, Length limits) {
    this.guard = guard;
    this.limits = limits;
  }

  /** What a sentence as it stands would add. */
  List<Statement> quotation(SourceSentence source) {
    return guard.quote(source, near(source));
  }

  /** What a model's sentence would add. */
  List<Statement> checked(Sentence written, SourceSentence origin) {
    return guard.check(written, near(origin));
  }

  /** A safe cut of a sentence that has at most so many words, if there is one. */
  List<Statement> shortened(SourceSentence source, int words) {
    return guard.shorten(source, Math.min(words, room())).stream().toList();
  }

  /** Whether there is room for a group, and it says something new. */
  boolean accepts(List<Statement> group) {
    return fits(group) && !group.stream().allMatch(it -> repeats.has(it.sentence().text()));
  }

  /** Takes a group if it {@link #accepts} it, and says whether it did. */
  boolean offer(List<Statement> group) {
    boolean accepted = accepts(group);
    if (accepted) {
      group.forEach(this::add);
    }
    return accepted;
  }

  /** Adds what may overturn the draft's statements, if the limits allow. */
  void addCaveats(Selection selection) {
    for (int i = 0; i < MOST_CAVEATS; i++) {
      List<Statement> caveat = guard.caveat(taken, it -> selection.rating(it).caveat());
      if (fits(caveat)) {
        caveat.forEach(this::add);
      }
    }
  }

  /** Takes a sentence that does not fit: a safe cut of it, or else its start. */
  void squeeze(SourceSentence source) {
    boolean withdrawn = guard.quote(source, List.of()).isEmpty();
    if (!withdrawn && !offer(shortened(source, room()))) {
      cut(source);
    }
  }

  /** As a last resort, takes the start of a sentence, marked as cut. */
  void cut(SourceSentence source) {
    Sentence whole =
        guard.quote(source, List.of()).stream()
            .map(Statement::sentence)
            .reduce((earlier, later) -> later) // A correction comes last.
            .orElse(new Sentence(source.text(), List.of(source.span()), source.document()));
    add(new Statement(limits.cut(whole), source, false));
  }

  boolean has(SourceSentence source) {
    return byOrigin.containsKey(source.index());
  }

  /** The earliest sentence that a statement stands for. There has to be one. */
  SourceSentence firstOrigin() {
    return byOrigin.firstEntry().getValue().get(0).origin();
  }

  int words() {
    return words;
  }

  /** How many words one more sentence may have. */
  int room() {
    return taken.size() < limits.maxSentences() ? limits.maxWords() - limits.marker() - words : 0;
  }

  /** In the order in which they were taken. */
  List<Statement> statements() {
    return taken;
  }

  List<Sentence> inSourceOrder() {
    List<Statement> ordered = byOrigin.values().stream().flatMap(List::stream).toList();
    SourceSentence title = ordered.isEmpty() ? null : ordered.get(0).origin().context().heading();
    String label = title == null || title.index() > 0 ? "" : title.text() + ": ";
    // A title that governs the whole summary is said once, but in a list each item stands alone.
    boolean once =
        limits.marker() == 0
            && ordered.stream().allMatch(it -> it.sentence().text().startsWith(label));
    return IntStream.range(0, ordered.size())
        .mapToObj(i -> without(once && i > 0 ? label : "", ordered.get(i).sentence()))
        .toList();
  }

  private static Sentence without(String label, Sentence sentence) {
    return new Sentence(
        sentence.text().substring(label.length()), sentence.sourceSpans(), sentence.document());
  }

  private boolean fits(List<Statement> group) {
    int size = group.stream().mapToInt(it -> limits.size(it.sentence())).sum();
    return limits.allows(words + size, taken.size() + group.size());
  }

  private void add(Statement statement) {
    taken.add(statement);
    byOrigin.computeIfAbsent(statement.origin().index(), first -> new ArrayList<>()).add(statement);
    repeats.add(statement.sentence().text());
    words += limits.size(statement.sentence());
  }

  private List<Statement> near(SourceSentence source) {
    List<Statement> near = new ArrayList<>();
    addFirst(byOrigin.headMap(source.index(), true).descendingMap().values(), near);
    addFirst(byOrigin.tailMap(source.index(), false).values(), near);
    return near;
  }

  private static void addFirst(Collection<List<Statement>> statements, List<Statement> to) {
    var next = statements.iterator();
    for (int i = 0; i < NEIGHBOURS && next.hasNext(); i++) {
      to.addAll(next.next());
    }
  }
}

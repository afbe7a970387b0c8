package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.internal.document.Selection;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.internal.writing.Guard;
import io.github.summarizer4j.internal.writing.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a summary has to say, as the selection would quote it. A chat model's sentences take the
 * place of the quotations that they tell, so a small model's slips cost wording and never the
 * point.
 */
final class Outline {
  /** A sentence with this share of another's worth has told it. */
  private static final double TOLD_SHARE = 0.5;

  /** One with less than this share of its own evidence is loose talk. */
  private static final double LEAST_SHARE = 0.35;

  private static final Pattern LEANS_BACK =
      Pattern.compile(
          "(?:He|She|They|It|His|Her|Their|This|These|That|If (?:not|so)|Otherwise)\\b");

  private static final Pattern LINK =
      Pattern.compile(
          "^(?:However|Additionally|Also|Instead|Therefore|Consequently|Furthermore|Meanwhile|As a result|Despite this|To \\w+ this), (\\p{L})");

  private final Selection selection;
  private final Length limits;
  private final List<Statement> all;
  private final List<Statement> untold;

  private final List<Statement> quoted = new ArrayList<>();

  /** The caveats, and those that the model tried to tell and failed. */
  private final Set<Integer> owed = new HashSet<>();

  private int words;
  private int sentences;
  private boolean reworded;
  private boolean lastRejected;

  Outline(Selection selection, Guard guard, Length limits, Aim aim) {
    this.selection = selection;
    this.limits = limits;
    Draft draft = new Draft(guard, limits);
    new Editor(selection, new Rewrites(), draft, aim).fill(/* news= */ false);
    int points = draft.statements().size();
    draft.addCaveats(selection);
    draft.statements().stream().skip(points).forEach(it -> owed.add(it.origin().index()));
    all =
        draft.statements().stream()
            .sorted(Comparator.comparing(Statement::origin, ChatInput.ORDER))
            .toList();
    untold = new ArrayList<>(all);
  }

  List<SourceSentence> sources() {
    return all.stream().map(Statement::origin).toList();
  }

  /**
   * Returns what to say next for a sentence that the guard confirmed: any quotations that are due,
   * and it.
   */
  List<Statement> accept(Statement confirmed) {
    Statement written = lastRejected ? unlinked(confirmed) : confirmed;
    List<Statement> told = toldBy(written.sentence(), untold);
    List<Statement> needed =
        untold.stream().filter(it -> !told.contains(it) && isNeeded(it)).toList();
    boolean loose =
        told.isEmpty()
            && selection.share(written.origin(), written.sentence().text()) < LEAST_SHARE;
    if (loose
        || (lastRejected && LEANS_BACK.matcher(written.sentence().text()).lookingAt())
        || (told.isEmpty() && !toldBy(written.sentence(), quoted).isEmpty())
        || !limits.allows(
            words + limits.size(written.sentence()) + size(needed),
            sentences + 1 + needed.size())) {
      reject(written.sentence());
      return List.of();
    }
    reworded = true;
    lastRejected = false;
    untold.removeAll(told);
    // Sentences are streamed, so a quotation that came later would stand out of its order.
    SourceSentence place = told.isEmpty() ? written.origin() : told.get(0).origin();
    List<Statement> next =
        new ArrayList<>(
            needed.stream().filter(it -> ChatInput.ORDER.compare(it.origin(), place) < 0).toList());
    untold.removeAll(next);
    quoted.addAll(next);
    next.add(written);
    words += size(next);
    sentences += next.size();
    return next;
  }

  void reject(Sentence written) {
    lastRejected = true;
    toldBy(written, untold).forEach(it -> owed.add(it.origin().index()));
  }

  /** The quotations that are still due at the end. */
  List<Statement> rest() {
    return untold.stream().filter(it -> !reworded || isNeeded(it)).toList();
  }

  /** Without the word that tied it to a sentence that is gone. */
  private static Statement unlinked(Statement statement) {
    Sentence sentence = statement.sentence();
    String text =
        LINK.matcher(sentence.text()).replaceFirst(it -> it.group(1).toUpperCase(Locale.ROOT));
    return new Statement(
        new Sentence(text, sentence.sourceSpans(), sentence.document()), statement.origin(), true);
  }

  private List<Statement> toldBy(Sentence written, List<Statement> statements) {
    return statements.stream()
        .filter(
            it ->
                selection.share(it.origin(), written.text()) >= TOLD_SHARE
                    && hasItsFigures(written, it.origin()))
        .toList();
  }

  /** A point with a date or an amount is not told without one of them. */
  private boolean hasItsFigures(Sentence written, SourceSentence origin) {
    List<String> figures = origin.words().stream().filter(Tasks::isDateOrNumber).toList();
    return figures.isEmpty()
        || !selection.isKey(origin)
        || Words.lowerCased(written.text()).stream().anyMatch(figures::contains);
  }

  private boolean isNeeded(Statement statement) {
    SourceSentence origin = statement.origin();
    return selection.isKey(origin)
        || owed.contains(origin.index())
        || selection.isOnFocus(origin)
        || selection.point(origin) >= Editor.PART_OF_THE_POINT;
  }

  private int size(List<Statement> statements) {
    return statements.stream().mapToInt(it -> limits.size(it.sentence())).sum();
  }
}

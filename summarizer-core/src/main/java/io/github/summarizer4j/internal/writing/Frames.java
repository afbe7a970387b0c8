package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.internal.clauses.Claim;
import io.github.summarizer4j.internal.clauses.Cues;
import io.github.summarizer4j.internal.clauses.Phrases;
import io.github.summarizer4j.internal.clauses.Qualifier.Kind;
import io.github.summarizer4j.internal.document.Context;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.layout.Box;
import io.github.summarizer4j.internal.layout.Role;
import io.github.summarizer4j.internal.layout.Tables;
import io.github.summarizer4j.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts before a sentence the speaker, heading, lead-in and box that govern it. */
final class Frames {
  /** A longer heading or lead-in is repeated only if the sentence would mislead without it. */
  private static final int LONGEST_COURTESY = 8;

  private static final int LONGEST_LIST_WORDS = 45;
  private static final int LONGEST_INTRODUCTION = 25;
  private static final int MOST_ITEMS = 12;
  private static final int PEERS_WITHIN = 60;

  /** Headings that name a part of any report, and limit nothing. */
  private static final Phrases PARTS =
      new Phrases(
          """
          introduction background context overview summary abstract description details method+
          result+ finding+ found happened discussion analysis conclusion+ decision+ recommendation+
          cause+ impact resolution outcome timeline note+ status purpose checklist""");

  private static final Phrases DOCUMENTS =
      new Phrases(
          "agreement contract lease licence license loan policy terms report minutes memo memorandum notice");

  private static final Pattern LABEL = Pattern.compile("[^:.]{1,30}:(?=\\s)");

  private static final Pattern GIVEN_NAME =
      Pattern.compile(
          "(?!Mrs |Miss |Prof |Sir |The )(\\p{Lu}\\p{Ll}{2,}) (?=[^ ]+(?: [^ ]+){0,2}$)");

  private final Discourse discourse;
  private @Nullable Boolean peers;

  Frames(Discourse discourse) {
    this.discourse = discourse;
  }

  /** A sentence as it stands. A row gets its columns' names, and a lead-in its items. */
  Wording body(SourceSentence sentence) {
    SourceSentence leadIn = sentence.context().leadIn();
    if (sentence.role() == Role.TABLE_ROW) {
      return row(sentence, leadIn != null && leadIn.role() == Role.TABLE_HEADER ? leadIn : null);
    }
    Wording body = Wording.of(sentence);
    String joint = body.text().endsWith(":") ? " " : ": ";
    for (SourceSentence item : itemsOf(sentence)) {
      Wording next = boxed(item, Wording.of(item));
      // After a full stop, an item would seem to be free of its lead-in.
      body = body.withText(body.text().replaceFirst("\\.$", "")).before(joint, next);
      joint = next.endsLoosely() ? " " : "; ";
    }
    return body;
  }

  /**
   * The items that are quoted with a lead-in: all if they are its conditions, else the first few.
   */
  List<SourceSentence> itemsOf(SourceSentence leadIn) {
    List<SourceSentence> items = new ArrayList<>();
    int words = leadIn.size();
    for (int i = 1; leadIn.role() == Role.LEAD_IN && i <= MOST_ITEMS; i++) {
      SourceSentence item = discourse.beside(leadIn, i);
      if (item == null || !isUnder(item, leadIn) || item.role() == Role.TABLE_HEADER) {
        break;
      }
      words += item.size();
      if (i > 1 && words > LONGEST_LIST_WORDS && !isConditional(leadIn)) {
        break;
      }
      items.add(item);
    }
    return items;
  }

  /** Whether it is one of the conditions that its lead-in announces. */
  boolean isCondition(SourceSentence item) {
    SourceSentence leadIn = item.context().leadIn();
    return leadIn != null && isConditional(leadIn);
  }

  /** Whether its items say when it holds, so that one of them alone is only part of the truth. */
  private boolean isConditional(SourceSentence leadIn) {
    return leadIn.role() == Role.LEAD_IN && discourse.claim(leadIn).has(Kind.CONDITION);
  }

  private static boolean isUnder(SourceSentence item, SourceSentence leadIn) {
    SourceSentence above = item.context().leadIn();
    return above != null && (above.index() == leadIn.index() || isUnder(above, leadIn));
  }

  /** Whether a sentence would mislead without its heading, lead-in or box. */
  boolean binds(SourceSentence sentence) {
    Context context = sentence.context();
    return context.box() == Box.OPEN
        || sentence.role() == Role.TABLE_ROW
        || (context.leadIn() != null && (qualifies(context.leadIn()) || binds(context.leadIn())))
        || introduction(sentence) != null
        || bindingHeading(sentence) != null
        || blockLabel(sentence) != null;
  }

  /** For a text that is given whole, with its headings in their places. */
  Wording inPlace(SourceSentence sentence) {
    Wording body = listed(sentence, body(sentence));
    boolean runsOn = !sentence.isWhole() && discourse.beside(sentence, 1) != null;
    if (runsOn && sentence.isHeading()) {
      return body.withText(body.text().replaceFirst(":$", "") + ":");
    }
    return spoken(
        sentence,
        runsOn && (sentence.role() != Role.PROSE || sentence.context().isTurn())
            ? body.closed()
            : body);
  }

  private Wording listed(SourceSentence sentence, Wording body) {
    Wording framed = boxed(sentence, body);
    Span label = blockLabel(sentence);
    if (label != null) {
      framed = framed.after(label.in(sentence.source()), List.of(label));
    }
    SourceSentence top = sentence;
    for (SourceSentence above = top.context().leadIn();
        above != null;
        above = above.context().leadIn()) {
      if (above.role() != Role.TABLE_HEADER
          && (!top.isWhole() || above.size() <= LONGEST_COURTESY || qualifies(above))) {
        framed = under(above, framed);
      }
      top = above;
    }
    return framed;
  }

  Wording framed(SourceSentence sentence, Wording body) {
    Wording framed = listed(sentence, body);
    SourceSentence introduction = introduction(sentence);
    framed = introduction == null ? framed : under(introduction, framed);
    SourceSentence heading = bindingHeading(sentence);
    SourceSentence nearest = sentence.context().heading();
    if (nearest != null && !nearest.equals(heading) && isNamedBy(sentence, nearest)) {
      framed = under(nearest, framed);
    }
    return spoken(sentence, heading == null ? framed : under(heading, framed));
  }

  /** With its speaker, in a conversation or a thread. Quoted mail is marked as past. */
  Wording spoken(SourceSentence sentence, Wording body) {
    Context context = sentence.context();
    Span label = context.label();
    if (label != null) {
      return body.after(context.speaker() + ":", List.of(label));
    }
    if (context.quoteDepth() > 0
        && discourse.sentences.stream()
            .limit(1)
            .anyMatch(it -> it.context().quoteDepth() < context.quoteDepth())) {
      return body.after(
          context.speaker().isEmpty() ? "Quoted:" : context.speaker() + " (earlier):", List.of());
    }
    boolean thread = !context.speaker().isEmpty() && hasOthers(context.speaker());
    // After a named writer's sentence, an unnamed one would seem to be theirs.
    return thread && (hasPeers() || new Claim(body.text()).isPersonal())
        ? body.after(sender(context.speaker()) + ":", List.of())
        : body;
  }

  /** A subject line has no writer, and makes no thread. */
  private boolean hasOthers(String speaker) {
    return discourse.speakers().size() > 1
        && discourse.sentences.stream()
            .anyMatch(it -> !it.isHeading() && !it.context().speaker().equals(speaker));
  }

  /** Whether several people wrote the messages that are not quoted. */
  private boolean hasPeers() {
    if (peers == null) {
      peers =
          discourse.sentences.stream()
                  .filter(it -> it.context().quoteDepth() == 0 && it.role() == Role.PROSE)
                  .map(it -> it.context().speaker())
                  .distinct()
                  .count()
              > 1;
    }
    return peers;
  }

  /** A mail's writer goes by their given name, unless another of the thread shares it. */
  private String sender(String name) {
    Matcher given = GIVEN_NAME.matcher(name);
    return given.lookingAt()
            && discourse.speakers().stream().filter(it -> it.startsWith(given.group())).count() == 1
        ? given.group(1)
        : name;
  }

  /**
   * A list with no lead-in takes its meaning from the heading above it. So may a note's paragraph,
   * as under "Winter" or "Premium members".
   */
  private boolean isNamedBy(SourceSentence sentence, SourceSentence heading) {
    if (heading.context().block() == sentence.context().block()
        || heading.size() > LONGEST_COURTESY) {
      return false;
    }
    if (sentence.role() == Role.ITEM) {
      return sentence.context().leadIn() == null;
    }
    return discourse.isNote()
        && !isTitle(heading)
        && sentence.context().quoteDepth() == 0
        && discourse.speakers().size() == 1
        && !PARTS.occurIn(heading.words())
        && !hasMovedOn(sentence)
        && !discourse.terms(sentence).containsAll(discourse.terms(heading));
  }

  /** The sentence above a list, as in "We dropped two ideas.", if the items mislead without it. */
  private @Nullable SourceSentence introduction(SourceSentence item) {
    SourceSentence above = item;
    for (int i = 1; above != null && above.role() == Role.ITEM && i <= MOST_ITEMS; i++) {
      above = discourse.beside(item, -i);
    }
    boolean introduces =
        item.role() == Role.ITEM
            && item.context().leadIn() == null
            && above != null
            && above.role() == Role.PROSE
            && above.size() <= LONGEST_INTRODUCTION;
    return introduces && above != null && qualifies(above) ? above : null;
  }

  /** A text may open with its first section, whose heading is brief or has a cue, and has peers. */
  private boolean isTitle(SourceSentence heading) {
    if (discourse.beside(heading, -1) != null) {
      return false;
    }
    boolean peers =
        discourse.sentences.stream()
            .skip(1)
            .limit(PEERS_WITHIN)
            .anyMatch(it -> it.isHeading() && it.context().heading() == null);
    boolean brief = heading.size() <= 2;
    if (DOCUMENTS.occurIn(heading.words())) {
      return true;
    }
    return peers
        ? !qualifies(heading) && !(brief && heading.words().stream().noneMatch(Claim::isFigure))
        : !(brief && Cues.FRAME.occurIn(heading.words()));
  }

  private @Nullable SourceSentence bindingHeading(SourceSentence sentence) {
    SourceSentence heading = sentence.context().heading();
    heading = heading != null && hasMovedOn(sentence) ? heading.context().heading() : heading;
    for (; heading != null; heading = heading.context().heading()) {
      // A title or a news story's subhead says something itself, and governs nothing.
      boolean title = isTitle(heading);
      boolean statement =
          heading.size() > LONGEST_COURTESY || (title && sentence.role() != Role.ITEM);
      if (statement ? Cues.UNASSERTED_TITLE.occurIn(heading.words()) : qualifies(heading)) {
        return heading;
      }
    }
    return null;
  }

  /**
   * Nothing marks where a heading's reach ends. A paragraph after its list has mostly moved on, and
   * so has a closing one that makes its section longer than the section before.
   */
  private boolean hasMovedOn(SourceSentence sentence) {
    SourceSentence before = discourse.beside(sentence, -1);
    for (int i = 2; discourse.inOneBlock(before, sentence) && i < MOST_ITEMS; i++) {
      before = discourse.beside(sentence, -i);
    }
    SourceSentence heading = sentence.context().heading();
    if (sentence.role() != Role.PROSE || before == null || before.isHeading() || heading == null) {
      return false;
    }
    SourceSentence above = discourse.beside(heading, -1);
    SourceSentence previous = above == null ? null : above.context().heading();
    boolean closing =
        discourse.inOneBlock(discourse.sentences.get(discourse.sentences.size() - 1), sentence);
    return before.role() == Role.ITEM
        || (closing
            && previous != null
            && discourse.beside(previous, -1) != null
            && sentence.context().block() - heading.context().block()
                == heading.context().block() - previous.context().block());
  }

  private boolean qualifies(SourceSentence above) {
    return above.role() != Role.TABLE_HEADER
        && (Cues.FRAME.occurIn(above.words())
            || Cues.WITHDRAWAL.occurIn(above.words())
            || !discourse.claim(above).qualifiers().isEmpty());
  }

  /** The "Myth:" with which an earlier sentence of its paragraph opens. */
  private @Nullable Span blockLabel(SourceSentence sentence) {
    for (int i = 0; i < MOST_ITEMS; i++) {
      SourceSentence earlier = discourse.beside(sentence, -i);
      if (earlier == null || earlier.context().block() != sentence.context().block()) {
        break;
      }
      Matcher label =
          LABEL.matcher(earlier.source()).region(earlier.span().start(), earlier.span().end());
      if (label.lookingAt()) {
        List<String> words = Words.lowerCased(label.group());
        return i > 0 && words.size() <= 2 && Cues.FRAME.occurIn(words)
            ? new Span(label.start(), label.end())
            : null;
      }
    }
    return null;
  }

  private static Wording under(SourceSentence above, Wording body) {
    String text = boxed(above, Wording.of(above)).text();
    return body.after(
        text.replaceFirst(" ?[.:]?$", "") + (text.endsWith("?") ? "" : ":"), List.of(above.span()));
  }

  private static Wording boxed(SourceSentence item, Wording body) {
    return switch (item.context().box()) {
      case NONE -> body;
      case TICKED -> body.after("[x]", List.of());
      case OPEN -> body.withText("[ ] " + body.text().replaceFirst("\\.$", "") + " (not done).");
    };
  }

  private static Wording row(SourceSentence row, @Nullable SourceSentence header) {
    List<String> cells = Tables.cells(row.span().in(row.source()));
    List<String> names =
        header == null ? List.of() : Tables.cells(header.span().in(header.source()));
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      // A header may have no name for its first column.
      int column = i - (cells.size() - names.size());
      String name = column >= 0 && names.size() <= cells.size() ? names.get(column) : "";
      if (!cells.get(i).isEmpty()) {
        parts.add(name.isEmpty() ? cells.get(i) : name + ": " + cells.get(i));
      }
    }
    String text = parts.isEmpty() ? row.text() : String.join(header == null ? ": " : "; ", parts);
    List<Span> spans = header == null ? List.of(row.span()) : List.of(header.span(), row.span());
    return new Wording(Words.singleSpaced(text), spans);
  }
}

package io.github.summarizer4j.internal.layout;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.internal.text.StopWords;
import io.github.summarizer4j.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds who says what in a chat log, a transcript or a ticket's comments. */
final class Turns {
  private static final String DATE =
      "(?:\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}|Today|Yesterday|\\p{Lu}\\p{Ll}{2,8} \\d\\d?(?:, \\d{4})?"
          + "|\\d\\d? \\p{Lu}\\p{Ll}{2,8}(?: \\d{4})?)";
  private static final String TIME =
      "(?:"
          + DATE
          + "(?:,? |T| at ))?\\d\\d?:\\d\\d(?::\\d\\d)?(?:\\.\\d{1,3})?(?:\\h?[AaPp][Mm])?";
  private static final String STAMP = "[\\[(]?" + TIME + "[\\])]?";
  private static final String NAME =
      "(?<name>[\\p{Lu}\\p{Lo}][\\p{L}\\p{M}\\d.'’_-]{0,24}+"
          + "(?: (?:[\\p{Lu}\\p{Lo}\\d][\\p{L}\\p{M}.'’-]{0,24}+\\d?|van|von|de|der|al)){0,4}"
          + "|[@#]?\\p{Ll}[\\p{L}\\d._#-]{0,24}+)";
  private static final String ASIDE =
      "(?: ?\\((?:[^()]|\\([^()]{0,60}\\)){1,80}\\)| ?\\[[^]]{1,40}])?";

  /** The name and the words on one line. */
  private static final List<Pattern> INLINE =
      List.of(
          Pattern.compile(
              "(?<stamp>"
                  + STAMP
                  + "\\h*[-–|]?\\h*)?\\*{0,2}"
                  + NAME
                  + ASIDE
                  + "(?: "
                  + TIME
                  + ")?"
                  + "\\*{0,2}(?: ?:(?!//|\\d\\d|[-)(])|：)\\*{0,2}\\h*"),
          Pattern.compile("(?<stamp>" + STAMP + "\\h*)?<[@+]?" + NAME + ">\\h+"));

  /** The name and the time on a line of their own. */
  private static final List<Pattern> ABOVE =
      List.of(
          Pattern.compile(NAME + ASIDE + "(?:,|\\h+[-–—·•|])?\\h+" + STAMP + ":?"),
          Pattern.compile("\\[" + TIME + "]\\h+" + NAME),
          Pattern.compile(
              "(?:Comment|Reply) (?:by|from) " + NAME + ASIDE + "(?: on [^.]{0,40})?:?"),
          Pattern.compile(NAME + ASIDE + " (?:commented|replied|added a comment)\\b[^.]{0,40}"));

  private static final Pattern BRACKETED_TIME = Pattern.compile("\\[" + TIME + "]\\h*");
  private static final Pattern EVENT =
      Pattern.compile(
          "(?i).{0,80}(?:\\b(?:joined|left) (?:the (?:channel|chat|meeting|call)|#\\S+)\\.?"
              + "|has (?:joined|quit)\\b.{0,40}|<media omitted>|this message was deleted\\.?)"
              + "|\\d+ repl(?:y|ies)\\b.{0,30}");

  /** Emoji by name, attachments, and a transcriber's notes. */
  private static final Pattern NOISE =
      Pattern.compile(
          "(?<![\\p{L}\\d]):[a-z+][a-z\\d_+-]{1,30}:|\\{\\p{Ll}{1,20}}|<file_\\w{1,9}>|\\(edited\\)"
              + "|(?i:[\\[(](?:inaudible|crosstalk|laugh\\w{0,4}|music|applause|pause|silence)[\\])])");

  /** The labels of a form. */
  private static final Set<String> FIELDS =
      Words.setOf(
          """
          action actions actual agenda answer attendees author background cause conclusion correction
          date decision description details due edit environment error example expected id impact
          issue location message note notes owner present priority problem ps question reason result
          severity solution source status step steps subject summary ticket time title total type
          update version warning assignee component labels platform browser os resolution""");

  /**
   * @param words where the speaker's words start
   */
  private record Opening(int line, Span name, int words, boolean stamped) {}

  private Turns() {}

  static void read(Page page) {
    List<Opening> openings = new ArrayList<>();
    for (int i = 0; i < page.lines.size(); i++) {
      Opening opening = page.lines.get(i).isProse() ? opening(page, i) : null;
      if (opening != null) {
        openings.add(opening);
      }
    }
    // Among stamped turns, a bare label is a field of a form, or part of what someone wrote.
    long stamped = openings.stream().filter(Opening::stamped).count();
    if (stamped > 1 && 2 * stamped >= openings.size()) {
      openings.removeIf(it -> !it.stamped());
    }
    if (stamped > 1 || isConversation(page, openings)) {
      for (int i = 0; i < openings.size(); i++) {
        int end = i + 1 < openings.size() ? openings.get(i + 1).line() : page.lines.size();
        readTurn(page, openings.get(i), end, i + 1 == openings.size());
      }
    }
    for (Line line : page.lines) {
      Matcher stamp = page.matcher(BRACKETED_TIME, line);
      if (line.isProse() && stamp.lookingAt()) {
        page.skipTo(line, stamp.end());
      }
    }
  }

  private static @Nullable Opening opening(Page page, int i) {
    Line line = page.lines.get(i);
    for (Pattern pattern : ABOVE) {
      Matcher found = page.matcher(pattern, line);
      if (found.matches() && isName(found.group("name")) && i + 1 < page.lines.size()) {
        return new Opening(i, new Span(found.start("name"), found.end("name")), line.end, true);
      }
    }
    for (Pattern pattern : INLINE) {
      Matcher found = page.matcher(pattern, line);
      if (found.lookingAt() && isName(found.group("name")) && !leadsList(page, i, found.end())) {
        Span name = new Span(found.start("name"), found.end("name"));
        return new Opening(i, name, found.end(), found.group("stamp") != null);
      }
    }
    return null;
  }

  private static boolean leadsList(Page page, int i, int end) {
    return end == page.lines.get(i).end
        && (i + 1 == page.lines.size() || Lists.isItem(page, page.lines.get(i + 1)));
  }

  private static boolean isName(String name) {
    return !FIELDS.contains(name.toLowerCase(Locale.ROOT)) && !StopWords.contains(name);
  }

  /** The same people speak again, or nearly every line has a name. */
  private static boolean isConversation(Page page, List<Opening> openings) {
    long speakers = openings.stream().map(it -> name(page, it)).distinct().count();
    return (speakers > 1 && openings.size() > speakers && 4 * openings.size() > page.lines.size())
        || (speakers > 1 && openings.size() >= 3 * speakers)
        || (openings.size() > 1 && 3 * openings.size() > 2 * page.lines.size());
  }

  private static String name(Page page, Opening opening) {
    return page.text.substring(opening.name().start(), opening.name().end());
  }

  private static void readTurn(Page page, Opening opening, int end, boolean last) {
    String speaker = name(page, opening);
    Line first = page.lines.get(opening.line());
    Span name = opening.name();
    page.blank(first.start, name.start());
    page.blank(name.end(), opening.words());
    if (name.end() < first.end) {
      page.text.setCharAt(name.end(), ':');
    }
    @Nullable Span label = new Span(name.start(), Math.min(name.end() + 1, first.end));
    first.start = opening.words();
    for (Line line : page.lines.subList(opening.line(), end)) {
      page.erase(NOISE, line);
      if (line.length() == 0) {
        continue;
      }
      // What follows the last turn after a blank line is no longer speech.
      if (line.depth != first.depth
          || line.role == Role.MAIL_HEADER
          || page.first(line) == '#'
          || (last && label == null && line.afterBlank)) {
        break;
      }
      line.speaker = speaker;
      line.inTurn = true;
      line.label = label;
      label = null;
      if (page.is(EVENT, line)) {
        line.role = Role.FURNITURE;
      }
    }
  }
}

package io.github.summarizer4j.internal.layout;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the marks that open a line: bullets, numbers, check boxes and the signs of a heading. */
final class Lists {
  private static final String LABEL = "(?:\\d{1,3}|[a-z]|[ivx]{2,4})";

  /** A capital with a full stop is left out, since it may be an initial. */
  private static final Pattern MARKER =
      Pattern.compile(
          "(?:[-*+–—·]\\h|[•‣▪◦●○■□➢►\uf0b7]|(?:\\d{1,2}\\.){1,4}\\h|\\d{1,2}(?:\\.\\d{1,2}){1,3}\\h+(?=[\\p{Lu}\"“(])"
              + "|\\d{1,2}\\.(?=\\p{Lu}\\p{Ll})|\\(?"
              + LABEL
              + "\\)\\h|\\["
              + LABEL
              + "](?<!x])\\h|(?:[a-h]|[iv]{1,3})\\.\\h(?!\\p{L}\\.))\\h*");

  private static final Pattern BOX =
      Pattern.compile("(?:(?<open>\\[ ?]|[☐❌✗✘⬜])|\\[[xX✓✔]]|[☑☒✅✓✔])\ufe0f?\\h*");
  private static final Pattern HASHES = Pattern.compile("(#{1,6})\\h+");
  private static final Pattern UNDERLINE = Pattern.compile("={3,}|-{3,}");
  private static final Pattern BOLD = Pattern.compile("\\*\\*(?=\\S)|(?<=\\S)\\*\\*");
  private static final int LONGEST_UNDERLINED = 12;

  private Lists() {}

  static boolean isItem(Page page, Line line) {
    return page.opensWith(MARKER, line) || page.opensWith(BOX, line);
  }

  static void read(Page page) {
    List<Line> lines = page.lines;
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      if (!line.isProse()) {
        continue;
      }
      Matcher hashes = page.matcher(HASHES, line);
      if (hashes.lookingAt()) {
        line.role = Role.HEADING;
        line.level = hashes.group(1).length();
        page.skipTo(line, hashes.end());
      } else if (i + 1 < lines.size() && isUnderlined(page, line, lines.get(i + 1))) {
        line.role = Role.HEADING;
        line.level = page.first(lines.get(i + 1)) == '=' ? 1 : 2;
      }
      readMarker(page, line);
      if (page.of(line).contains("**")) {
        page.erase(BOLD, line);
      }
    }
  }

  private static boolean isUnderlined(Page page, Line line, Line next) {
    return line.afterBlank
        && !next.afterBlank
        && page.is(UNDERLINE, next)
        && page.words(line) <= LONGEST_UNDERLINED;
  }

  private static void readMarker(Page page, Line line) {
    Matcher marker = page.matcher(MARKER, line);
    if (marker.lookingAt() && marker.end() < line.end) {
      line.marker = marker.group().strip().replaceAll("\\d+", "1").replaceAll("[a-z]+", "a");
      page.skipTo(line, marker.end());
    }
    Matcher box = page.matcher(BOX, line);
    if (box.lookingAt() && box.end() < line.end) {
      line.box = box.group("open") == null ? Box.TICKED : Box.OPEN;
      line.marker = line.marker.isEmpty() ? "-" : line.marker;
      page.skipTo(line, box.end());
    }
    if (line.isProse() && !line.marker.isEmpty()) {
      line.role = Role.ITEM;
    }
  }
}

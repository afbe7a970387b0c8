package io.github.summarizer4j.data;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Undoes what printing did to a text: running heads, page numbers, line ends and hyphenation. */
final class PrintedPages {
  /** Running heads and page numbers are among so many lines at a page's top or bottom. */
  private static final int MARGIN_LINES = 2;

  /** A line with this share of a long line's characters ended only for want of room. */
  private static final double FULL_LINE = 0.75;

  private static final Pattern WORD = Pattern.compile("\\p{L}++(?:-\\p{L}++)?");
  private static final Pattern BROKEN_WORD =
      Pattern.compile("(?<!\\p{L})(\\p{L}++)[-\u00ad]\n++(\\p{Ll}++)");
  private static final Pattern ENDED = Pattern.compile("[.!?:。][\"'’”)]?$");
  private static final Pattern LIST_ITEM = Pattern.compile("(?:[-*•‣▪]|\\d{1,2}[.)])\\h");

  private PrintedPages() {}

  /** Takes pages with a blank line between paragraphs, and returns each paragraph as one line. */
  static String flow(List<String> pages) {
    String text =
        withoutMargins(
            pages.stream().map(page -> page.lines().map(String::strip).toList()).toList());
    int[] lengths = text.lines().mapToInt(String::length).filter(it -> it > 0).sorted().toArray();
    double full = lengths.length == 0 ? 0 : FULL_LINE * lengths[lengths.length * 3 / 4];
    return unwrapped(withoutHyphenation(text).lines().toList(), full);
  }

  private static String withoutMargins(List<List<String>> pages) {
    Map<String, Integer> pageCounts = new HashMap<>();
    for (List<String> page : pages) {
      margins(page).stream()
          .map(line -> shape(page.get(line)))
          .distinct()
          .forEach(shape -> pageCounts.merge(shape, 1, Integer::sum));
    }
    // A third, because left and right pages have different heads.
    int running = Math.max(2, pages.size() / 3);
    List<String> kept = new ArrayList<>();
    for (List<String> page : pages) {
      List<String> lines = new ArrayList<>(page);
      for (int line : margins(page)) {
        if (pageCounts.getOrDefault(shape(page.get(line)), 0) >= running) {
          lines.set(line, "");
        }
      }
      kept.add(String.join("\n", lines).strip());
    }
    return String.join("\n\n", kept);
  }

  /** A page with no more than its margins' lines is a slide or a title, and keeps them. */
  private static List<Integer> margins(List<String> page) {
    int[] filled = IntStream.range(0, page.size()).filter(i -> !page.get(i).isEmpty()).toArray();
    int margin = Math.min(MARGIN_LINES, (filled.length - 1) / 2);
    return IntStream.range(0, filled.length)
        .filter(i -> i < margin || i >= filled.length - margin)
        .mapToObj(i -> filled[i])
        .toList();
  }

  private static String shape(String line) {
    return line.replaceAll("\\d+", "0");
  }

  /** The document is its own dictionary: "well-known" keeps a hyphen that it has elsewhere. */
  private static String withoutHyphenation(String text) {
    Set<String> words =
        WORD.matcher(BROKEN_WORD.matcher(text).replaceAll(" ").toLowerCase(Locale.ROOT))
            .results()
            .map(MatchResult::group)
            .collect(toSet());
    return BROKEN_WORD
        .matcher(text)
        .replaceAll(
            broken -> {
              String head = broken.group(1).toLowerCase(Locale.ROOT);
              String tail = broken.group(2);
              boolean compound =
                  words.contains(head + "-" + tail)
                      || (!words.contains(head + tail)
                          && words.contains(head)
                          && words.contains(tail));
              return compound ? "$1-$2" : "$1$2";
            });
  }

  /** PDFBox also sees a paragraph's end at a new column or page, and between widely set lines. */
  private static String unwrapped(List<String> lines, double full) {
    StringBuilder text = new StringBuilder();
    String last = "";
    boolean gap = false;
    for (String line : lines) {
      if (line.isEmpty()) {
        gap = true;
        continue;
      }
      boolean ranOut = last.length() >= full && !(gap && ENDED.matcher(last).find());
      boolean continues = ranOut || Character.isLowerCase(line.charAt(0));
      if (!last.isEmpty()) {
        text.append(continues && !LIST_ITEM.matcher(line).lookingAt() ? " " : "\n\n");
      }
      text.append(line);
      last = line;
      gap = false;
    }
    return text.toString();
  }
}

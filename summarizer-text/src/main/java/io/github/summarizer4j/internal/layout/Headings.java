package io.github.summarizer4j.internal.layout;

import java.util.List;
import java.util.regex.Pattern;

/** Finds headings and lists that have no marks, by their shape and their neighbours. */
final class Headings {
  private static final int LONGEST_HEADING = 10;
  private static final int LONGEST_TITLE = 16;
  private static final int LONGEST_NUMBERED = 6;
  private static final int MOST_CHARACTERS = 120;
  private static final Pattern FIELD = Pattern.compile("[^:]{1,30}:\\h+\\S.*");

  private Headings() {}

  static void read(Page page) {
    List<Line> blocks = page.lines;
    boolean punctuated = 2 * blocks.stream().filter(page::endsSentence).count() >= blocks.size();
    for (int i = 0; i + 1 < blocks.size(); i++) {
      Line block = blocks.get(i);
      Line next = blocks.get(i + 1);
      if (i > 0 && isUnmarkedItem(page, blocks.get(i - 1), block, next)) {
        block.role = Role.ITEM;
        if (next.isProse() && !next.afterBlank && next.label == null && page.last(next) != ':') {
          next.role = Role.ITEM;
        }
      } else if (hasShape(page, block, i == 0) && next.role != Role.SIGNATURE) {
        boolean setOff = block.afterBlank && (next.afterBlank || !hasShape(page, next, false));
        boolean heading =
            block.isProse()
                ? (setOff && (punctuated || next.afterBlank || i > 0 || !next.isProse()))
                    || (punctuated && !hasShape(page, next, false))
                    || (i == 0 && next.role == Role.FURNITURE)
                : isNumberedHeading(page, block, next);
        // What a colon announces, or a log's lines run on from, is no heading.
        heading &=
            !(i > 0
                && page.last(blocks.get(i - 1)) == ':'
                && next.role == Role.LOG
                && !next.afterBlank);
        block.role = heading ? Role.HEADING : block.role;
      }
    }
  }

  /** Two or more lines in a row below a colon, as a list is pasted from a web page. */
  private static boolean isUnmarkedItem(Page page, Line above, Line block, Line next) {
    if (above.role == Role.ITEM && above.marker.isEmpty()) {
      return block.role == Role.ITEM && block.marker.isEmpty() && !isLastItem(page, block, next);
    }
    return page.last(above) == ':'
        && above.isProse()
        && block.isProse()
        && block.label == null
        && next.isProse()
        && !next.afterBlank
        && !page.endsSentence(block)
        && !isLastItem(page, block, next);
  }

  private static boolean isLastItem(Page page, Line block, Line next) {
    return page.last(block) == ':' || page.endsSentence(next);
  }

  private static boolean isNumberedHeading(Page page, Line block, Line next) {
    return block.role == Role.ITEM
        && block.marker.startsWith("1")
        && block.afterBlank
        && page.words(block) <= LONGEST_NUMBERED
        && (next.role != Role.ITEM || !next.marker.equals(block.marker));
  }

  private static boolean hasShape(Page page, Line block, boolean first) {
    return !block.inTurn
        && block.length() <= MOST_CHARACTERS
        && !page.endsSentence(block)
        && ",;:".indexOf(page.last(block)) < 0
        && (first || !Character.isLowerCase(page.first(block)))
        && (first || !page.is(FIELD, block) || block.afterBlank)
        && page.words(block) <= (first ? LONGEST_TITLE : LONGEST_HEADING);
  }
}

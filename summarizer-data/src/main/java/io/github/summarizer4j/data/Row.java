package io.github.summarizer4j.data;

import java.util.List;
import java.util.Map;

/**
 * One record of any format.
 *
 * @param location its file and line, for messages
 * @param cells by column name; a cell holds no text if it is null and several if it is a list
 */
record Row(String location, Map<String, List<String>> cells) {
  /** Returns a cell as one text, taking a list for its sentences or paragraphs. */
  String text(String column) {
    return String.join("\n", texts(column));
  }

  /** Returns a cell as one or more reference summaries. */
  List<String> references(String column) {
    return Column.listsSentences(column) ? List.of(text(column)) : texts(column);
  }

  private List<String> texts(String column) {
    List<String> texts = cells.getOrDefault(column, List.of());
    if (texts.isEmpty()) {
      throw new BadRowException(location, "no text in \"" + column + "\"");
    }
    return texts;
  }
}

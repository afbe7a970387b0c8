package io.github.summarizer4j.data;

import java.util.List;

/**
 * A summary that some system wrote, with those that it should match.
 *
 * @param id from the id column, or else the row's position in its file, counted from 1
 */
public record Prediction(String id, String summary, List<String> references) {
  public Prediction {
    references = List.copyOf(references);
  }
}

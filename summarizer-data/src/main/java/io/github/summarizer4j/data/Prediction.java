package io.github.summarizer4j.data;

import java.util.List;

/**
 * A summary that some system wrote.
 *
 * @param id from the id column, or else the row's position in its file, counted from 1
 * @param references empty if it was read by {@link DatasetReader#readPredictions}
 */
public record Prediction(String id, String summary, List<String> references) {
  public Prediction {
    references = List.copyOf(references);
  }
}

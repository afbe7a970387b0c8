package io.github.summarizer4j.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.Optional;

/** Where the rows of a dataset run go. */
interface RowOutput {
  /** Returns the next row of an earlier run, which must be that of this document. */
  default Optional<JsonObject> earlierRow(String id, String document) throws IOException {
    return Optional.empty();
  }

  /** Adds a row after the earlier ones that were asked for. It is written at once. */
  void write(JsonObject row) throws IOException;

  /** Ends a run, which has read the dataset to its end or stopped at its limit. */
  default void finish(boolean wholeDataset) throws IOException {}
}

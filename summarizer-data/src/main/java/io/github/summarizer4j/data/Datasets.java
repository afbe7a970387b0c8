package io.github.summarizer4j.data;

import java.nio.file.Path;
import java.util.stream.Stream;

/** The way in to reading datasets. */
public final class Datasets {
  private Datasets() {}

  /** Short for {@code reader().read(path)}. Close the stream. */
  public static Stream<Example> read(Path path) {
    return reader().read(path);
  }

  /** Returns a reader that finds the usual columns and stops at a bad row. */
  public static DatasetReader reader() {
    return DatasetReader.DEFAULT;
  }
}

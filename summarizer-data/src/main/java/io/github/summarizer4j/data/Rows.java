package io.github.summarizer4j.data;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** An open dataset in some format. */
interface Rows extends Closeable {
  /**
   * Returns the next row, or null after the last.
   *
   * @throws BadRowException having moved past the row, so that reading can go on
   */
  @Nullable Row next() throws IOException;
}

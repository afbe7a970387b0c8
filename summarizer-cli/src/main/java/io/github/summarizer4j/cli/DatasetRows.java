package io.github.summarizer4j.cli;

import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.data.BadRowException;
import io.github.summarizer4j.data.DatasetReader;
import io.github.summarizer4j.data.Example;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A dataset's rows in order, with each bad one in its place. */
final class DatasetRows implements Iterator<DatasetRows.Row>, AutoCloseable {
  /**
   * @param id its position, if a bad row's cannot be read
   * @param document empty for a bad row
   * @param summaries empty unless they were read
   */
  record Row(
      String id, String document, List<String> summaries, @Nullable BadRowException problem) {}

  private final Queue<BadRowException> badRows = new ArrayDeque<>();
  private final Stream<Example> stream;
  private final Iterator<Example> examples;
  private final long limit;
  private long position;

  DatasetRows(DatasetReader reader, Path dataset, long limit) {
    this(reader, DatasetReader::readDocuments, dataset, limit);
  }

  /** Reads the first row, so that the wrong file is refused before any output is touched. */
  DatasetRows(
      DatasetReader reader,
      BiFunction<DatasetReader, Path, Stream<Example>> read,
      Path dataset,
      long limit) {
    this.limit = limit;
    stream = read.apply(reader.onBadRow(badRows::add), dataset);
    examples = stream.iterator();
    try {
      if (!examples.hasNext()) {
        throw new SummarizerException(dataset + " has no rows");
      }
    } catch (SummarizerException e) {
      stream.close();
      throw e;
    }
  }

  /** The number of rows at most, or 0 if there is no limit. */
  long expected() {
    return limit == Long.MAX_VALUE ? 0 : limit;
  }

  /** Whether the rows ran out before the limit. */
  boolean endedByItself() {
    return position < limit;
  }

  @Override
  public boolean hasNext() {
    // Looking for the next example reports the bad rows before it.
    return position < limit && (examples.hasNext() || !badRows.isEmpty());
  }

  @Override
  public Row next() {
    BadRowException problem = hasNext() ? badRows.poll() : null;
    position++;
    if (problem != null) {
      return new Row(problem.id().orElse(Long.toString(position)), "", List.of(), problem);
    }
    Example example = examples.next();
    return new Row(example.id(), example.document(), example.references(), null);
  }

  @Override
  public void close() {
    stream.close();
  }
}

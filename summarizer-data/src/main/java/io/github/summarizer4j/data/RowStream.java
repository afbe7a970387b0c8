package io.github.summarizer4j.data;

import io.github.summarizer4j.SummarizerException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Spliterators;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Turns rows into values as they are asked for. */
final class RowStream<T> extends Spliterators.AbstractSpliterator<T> {
  private final Path path;
  private final Rows rows;
  private final BiFunction<Row, Long, T> convert;
  private final Consumer<BadRowException> onBadRow;
  private long position;

  private RowStream(
      Path path, Rows rows, BiFunction<Row, Long, T> convert, Consumer<BadRowException> onBadRow) {
    super(Long.MAX_VALUE, ORDERED | NONNULL);
    this.path = path;
    this.rows = rows;
    this.convert = convert;
    this.onBadRow = onBadRow;
  }

  /** Opens a dataset; {@code convert} gets each row with its position, counted from 1. */
  static <T> Stream<T> open(
      Path path, BiFunction<Row, Long, T> convert, Consumer<BadRowException> onBadRow) {
    try {
      RowStream<T> stream = new RowStream<>(path, new JsonRows(path), convert, onBadRow);
      return StreamSupport.stream(stream, false).onClose(stream::close);
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  @Override
  public boolean tryAdvance(Consumer<? super T> action) {
    while (true) {
      T value;
      try {
        position++;
        Row row = rows.next();
        if (row == null) {
          return false;
        }
        value = convert.apply(row, position);
      } catch (BadRowException e) {
        onBadRow.accept(e);
        continue;
      } catch (IOException e) {
        throw unreadable(path, e);
      }
      action.accept(value);
      return true;
    }
  }

  private void close() {
    try {
      rows.close();
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  private static SummarizerException unreadable(Path path, IOException cause) {
    return new SummarizerException("Cannot read " + path + ": " + cause, cause);
  }
}

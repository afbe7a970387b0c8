package io.github.summarizer4j.data;

import io.github.summarizer4j.SummarizerException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Immutable settings for reading datasets; each setter returns a new reader.
 *
 * <p>Every stream is lazy, holds its file open until it is closed, and throws {@link
 * SummarizerException} if the file cannot be read or lacks a column.
 */
public final class DatasetReader {
  static final DatasetReader DEFAULT =
      new DatasetReader(
          Column.DOCUMENT,
          Column.REFERENCE,
          false,
          problem -> {
            throw problem;
          });

  private final Column document;
  private final Column reference;
  private final boolean rejectBlank;
  private final Consumer<BadRowException> onBadRow;

  private DatasetReader(
      Column document, Column reference, boolean rejectBlank, Consumer<BadRowException> onBadRow) {
    this.document = document;
    this.reference = reference;
    this.rejectBlank = rejectBlank;
    this.onBadRow = onBadRow;
  }

  /** Names the column of documents. */
  public DatasetReader documentColumn(String name) {
    return new DatasetReader(document.named(name), reference, rejectBlank, onBadRow);
  }

  /** Names the column of reference summaries. */
  public DatasetReader referenceColumn(String name) {
    return new DatasetReader(document, reference.named(name), rejectBlank, onBadRow);
  }

  /** Counts an example whose document or reference is blank as a bad row, as training must. */
  public DatasetReader rejectBlank() {
    return new DatasetReader(document, reference, true, onBadRow);
  }

  /** Hands each bad row to {@code handler} and goes on. By default it is thrown. */
  public DatasetReader onBadRow(Consumer<BadRowException> handler) {
    return new DatasetReader(document, reference, rejectBlank, handler);
  }

  /** Reads documents with their references. */
  public Stream<Example> read(Path path) {
    return RowStream.open(
        path,
        (row, position) -> {
          Example example =
              new Example(
                  id(row, position),
                  row.text(find(document, row)),
                  row.texts(find(reference, row)));
          if (rejectBlank && (example.document().isBlank() || example.summary().isBlank())) {
            throw new BadRowException(row.location(), "the document or its summary is blank");
          }
          return example;
        },
        onBadRow);
  }

  /** Reads documents alone: references are neither needed nor returned. */
  public Stream<Example> readDocuments(Path path) {
    return RowStream.open(
        path,
        (row, position) -> new Example(id(row, position), row.text(find(document, row)), List.of()),
        onBadRow);
  }

  private static String id(Row row, long position) {
    return Column.ID.findIn(row.cells().keySet()).map(row::text).orElse(Long.toString(position));
  }

  private static String find(Column column, Row row) {
    return column
        .findIn(row.cells().keySet())
        .orElseThrow(
            () ->
                new BadRowException(
                    row.location(),
                    "no " + column.role() + " column among " + row.cells().keySet()));
  }
}

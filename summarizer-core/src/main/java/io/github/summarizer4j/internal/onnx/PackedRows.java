package io.github.summarizer4j.internal.onnx;

import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of several documents as one sequence, so that a step reads each weight once for all. The
 * rows part for attention, so no document is padded, and no row's arithmetic depends on another
 * document.
 */
public final class PackedRows {
  private final MappedBackend backend;
  private final int documents;
  private final Tensor counts;
  private final @Nullable Tensor idleRows;

  /**
   * Takes a tensor [1, T, ...] of each document, for the number of its rows.
   *
   * @param idleRows [2] zero, and how many documents at the end only fill the batch, with a row
   *     each; if given, those rows are left out
   */
  public PackedRows(MappedBackend backend, List<Tensor> parts, @Nullable Tensor idleRows) {
    this.backend = backend;
    this.idleRows = idleRows;
    documents = parts.size();
    counts =
        concat(
            parts.stream()
                .<Tensor>map(it -> backend.graph.op("Shape", Map.of("start", 1, "end", 2), it))
                .toList(),
            0);
  }

  /** Joins, along the axis of their rows, what a function makes for each document. */
  public Tensor join(int axis, IntFunction<Tensor> part) {
    Tensor rows = concat(IntStream.range(0, documents).mapToObj(part).toList(), axis);
    return idleRows == null
        ? rows
        : backend.padded(rows, axis, idleRows.times(backend.indices(-1)));
  }

  /** Undoes {@link #join}. */
  public List<Tensor> split(int axis, Tensor rows) {
    Tensor all = idleRows == null ? rows : backend.padded(rows, axis, idleRows);
    return documents == 1
        ? List.of(all)
        : List.copyOf(backend.graph.op("Split", documents, Map.of("axis", axis), all, counts));
  }

  private static Tensor concat(List<Tensor> parts, int axis) {
    return parts.size() == 1
        ? parts.get(0)
        : parts.get(0).concat(axis, parts.subList(1, parts.size()).toArray(Tensor[]::new));
  }
}

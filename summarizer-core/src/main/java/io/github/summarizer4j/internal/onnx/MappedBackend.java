package io.github.summarizer4j.internal.onnx;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import io.github.summarizer4j.internal.tensor.Heads;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.internal.weights.Weights;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The back end for large networks, in fp32. Matrices are mapped from their files, and it has the
 * cache operations of a decoder's steps.
 */
public class MappedBackend extends OnnxBackend {
  /** A matrix as stored, under a name that tells it from every other. */
  record Matrix(String name, Weight weight) {}

  private final Map<Tensor, Matrix> matrices = new HashMap<>();

  public MappedBackend(Graph graph, Weights weights) {
    super(graph, weights);
  }

  public SourceAttention sourceAttention() {
    return new FloatAttention(this);
  }

  @Override
  public Tensor parameter(Parameter parameter) {
    return parameter.shape().size() == 1
        ? super.parameter(parameter)
        : matrix(parameter.name(), weights.get(parameter));
  }

  /** The first rows of a parameter, as a parameter of their own. */
  public Tensor leadingRows(Parameter parameter, int count) {
    String name = parameter.name() + "-" + count;
    Weight rows = weights.get(parameter).rows(0, count);
    return parameter.shape().size() == 1 ? graph.weight(name, rows) : matrix(name, rows);
  }

  @Override
  public Tensor embed(Parameter table, Tensor indices) {
    Weight weight = weights.get(table);
    return graph.asFloats(graph.stored("table " + table.name(), weight), weight).rows(indices);
  }

  private Tensor matrix(String name, Weight weight) {
    Tensor tensor = graph.asFloats(graph.stored("matrix " + name, weight), weight);
    matrices.put(tensor, new Matrix(name, weight));
    return tensor;
  }

  Matrix matrixOf(Tensor parameter) {
    return Objects.requireNonNull(matrices.get(parameter), "not a stored matrix");
  }

  @Override
  public final Tensor linear(Tensor x, Tensor weight, @Nullable Tensor bias) {
    Tensor product = product(x, weight);
    return bias == null ? product : product.plus(bias);
  }

  /** x · weightᵀ, without a transposed copy of the weight. */
  Tensor product(Tensor x, Tensor weight) {
    return graph.op(Graph.CONTRIB + "FusedMatMul", Map.of("transB", 1), x, weight);
  }

  /** Puts out states in the form that {@link #receive} takes in another graph. */
  public void send(String name, Tensor states) {
    graph.output(name, states);
  }

  public Tensor receive(String name) {
    return graph.floats(name);
  }

  /**
   * Writes rows [T, heads, 1, size] into the cache [1, heads, slots, size] of the given name, at
   * places [T, heads, 1, 3], and returns the cache. The caller pins {@link #updated} to the same
   * memory.
   */
  public Tensor cache(String name, Tensor rows, Tensor places) {
    graph.op("ScatterND", graph.floats(name), places, rows);
    return graph.outputInPlace(0, updated(name));
  }

  /**
   * Takes queries, keys and values side by side, [1, T, widths]. Appends the keys and values to the
   * named caches [1, keyHeads, slots, size], and attends to the slots up to their own. The caller
   * pins {@link #updated} to the same memory.
   *
   * @param used [1] how many slots are in use with the new ones
   * @param bias [1, 1, T, used]
   */
  public Tensor appendAndAttend(
      List<String> caches, Heads heads, int keyHeads, Tensor packed, Tensor used, Tensor bias) {
    Node absent = graph.absent();
    List<Tensor> operands = new ArrayList<>(List.of(packed, absent, absent));
    caches.forEach(name -> operands.add(graph.floats(name)));
    operands.addAll(
        List.of(
            Node.of(used.minus(indices(1))).cast(DataType.INT32),
            Node.of(used).cast(DataType.INT32),
            absent,
            absent,
            absent,
            bias));
    Tensor context =
        graph
            .op(
                Graph.CONTRIB + "GroupQueryAttention",
                3,
                Map.of(
                    "num_heads", heads.count(), "kv_num_heads", keyHeads, "scale", heads.scale()),
                operands.toArray(Tensor[]::new))
            .get(0);
    graph.outputInPlace(1, updated(caches.get(0)));
    graph.outputInPlace(2, updated(caches.get(1)));
    return context;
  }

  /**
   * Adds {@code counts} [2] places of zeros before and after those of an axis; a negative count
   * cuts.
   */
  public Tensor padded(Tensor x, int axis, Tensor counts) {
    return graph.op("Pad", x, counts, graph.absent(), indices(axis));
  }

  /** The name of the output that holds a cache after a run. */
  public static String updated(String cache) {
    return cache + " updated";
  }

  /**
   * The scores [T, heads, 1, S] of a few queries, {@linkplain Heads#apart apart}, for keys [1,
   * heads, S, size]. For one query at a time, the kernel reads the keys in order and makes no copy
   * of them.
   */
  public Tensor scoresByRow(Heads heads, Tensor queries, Tensor keys) {
    return graph.op(
        Graph.CONTRIB + "FusedMatMul", Map.of("transB", 1, "alpha", heads.scale()), queries, keys);
  }
}

package io.github.summarizer4j.pointer;

import ai.onnxruntime.OnnxTensor;
import io.github.summarizer4j.network.Feed;
import io.github.summarizer4j.onnx.Workspace;
import io.github.summarizer4j.onnx.Workspace.Shared;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;

/** The inputs and pinned outputs of a document's runs, in a workspace's memory. */
final class Bindings implements Feed {
  final Map<String, OnnxTensor> inputs = new HashMap<>();
  final Map<String, OnnxTensor> pinned = new HashMap<>();

  private final Workspace workspace;
  private final Map<String, Shared<FloatBuffer>> floats = new HashMap<>();
  private final Map<String, Shared<LongBuffer>> indices = new HashMap<>();

  Bindings(Workspace workspace) {
    this.workspace = workspace;
  }

  @Override
  public void floats(String name, float[] values, long... shape) {
    Shared<FloatBuffer> shared = reuse(floats, name, shape, workspace::floats);
    shared.buffer().put(0, values);
    inputs.put(name, shared.tensor());
  }

  @Override
  public void indices(String name, long[] values, long... shape) {
    Shared<LongBuffer> shared = reuse(indices, name, shape, workspace::indices);
    shared.buffer().put(0, values);
    inputs.put(name, shared.tensor());
  }

  /** Returns the memory that the next run will write this output into. */
  FloatBuffer pinFloats(String name, long... shape) {
    Shared<FloatBuffer> shared = reuse(floats, name, shape, workspace::floats);
    pinned.put(name, shared.tensor());
    return shared.buffer();
  }

  LongBuffer pinIndices(String name, long... shape) {
    Shared<LongBuffer> shared = reuse(indices, name, shape, workspace::indices);
    pinned.put(name, shared.tensor());
    return shared.buffer();
  }

  /** Most steps have the shapes of the step before, and a new tensor costs native calls. */
  private static <B extends Buffer> Shared<B> reuse(
      Map<String, Shared<B>> made,
      String name,
      long[] shape,
      BiFunction<String, long[], Shared<B>> make) {
    Shared<B> shared = made.get(name);
    if (shared == null || !Arrays.equals(shared.tensor().getInfo().getShape(), shape)) {
      shared = make.apply(name, shape);
      made.put(name, shared);
    }
    return shared;
  }
}

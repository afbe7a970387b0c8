package io.github.summarizer4j.pointer;

import ai.onnxruntime.OnnxTensor;
import io.github.summarizer4j.network.Feed;
import io.github.summarizer4j.onnx.Workspace;
import io.github.summarizer4j.onnx.Workspace.Shared;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.Map;

/** The inputs and pinned outputs of a document's runs, in a workspace's memory. */
final class Bindings implements Feed {
  final Map<String, OnnxTensor> inputs = new HashMap<>();
  final Map<String, OnnxTensor> pinned = new HashMap<>();

  private final Workspace workspace;

  Bindings(Workspace workspace) {
    this.workspace = workspace;
  }

  @Override
  public void floats(String name, float[] values, long... shape) {
    Shared<FloatBuffer> shared = workspace.floats(name, shape);
    shared.buffer().put(0, values);
    inputs.put(name, shared.tensor());
  }

  @Override
  public void indices(String name, long[] values, long... shape) {
    Shared<LongBuffer> shared = workspace.indices(name, shape);
    shared.buffer().put(0, values);
    inputs.put(name, shared.tensor());
  }

  /** Returns the memory that the next run will write this output into. */
  FloatBuffer pinFloats(String name, long... shape) {
    Shared<FloatBuffer> shared = workspace.floats(name, shape);
    pinned.put(name, shared.tensor());
    return shared.buffer();
  }

  LongBuffer pinIndices(String name, long... shape) {
    Shared<LongBuffer> shared = workspace.indices(name, shape);
    pinned.put(name, shared.tensor());
    return shared.buffer();
  }
}

package io.github.summarizer4j.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Named direct buffers that Java and ONNX Runtime both read and write in place. The memory is kept
 * from one document to the next. For one thread at a time.
 */
public final class Workspace {
  private final Map<String, ByteBuffer> memory = new HashMap<>();
  private final Map<String, Shared<?>> open = new HashMap<>();

  /** Two views of the same memory. */
  public record Shared<B extends Buffer>(B buffer, OnnxTensor tensor) {}

  /** Returns floats of the given shape, replacing the earlier tensor of this name. */
  public Shared<FloatBuffer> floats(String name, long... shape) {
    FloatBuffer buffer = bytes(name, Float.BYTES, shape).asFloatBuffer();
    try {
      return keep(name, buffer, OnnxTensor.createTensor(environment(), buffer, shape));
    } catch (OrtException e) {
      throw Session.failure(e);
    }
  }

  /** Returns 64-bit indices of the given shape, replacing the earlier tensor of this name. */
  public Shared<LongBuffer> indices(String name, long... shape) {
    LongBuffer buffer = bytes(name, Long.BYTES, shape).asLongBuffer();
    try {
      return keep(name, buffer, OnnxTensor.createTensor(environment(), buffer, shape));
    } catch (OrtException e) {
      throw Session.failure(e);
    }
  }

  /** Closes the tensors and keeps the memory. */
  public void release() {
    open.values().forEach(shared -> shared.tensor().close());
    open.clear();
  }

  private <B extends Buffer> Shared<B> keep(String name, B buffer, OnnxTensor tensor) {
    Shared<B> shared = new Shared<>(buffer, tensor);
    Shared<?> replaced = open.put(name, shared);
    if (replaced != null) {
      replaced.tensor().close();
    }
    return shared;
  }

  private ByteBuffer bytes(String name, int width, long[] shape) {
    int size = Math.toIntExact(Arrays.stream(shape).reduce(width, Math::multiplyExact));
    ByteBuffer bytes = memory.get(name);
    if (bytes == null || bytes.capacity() < size) {
      bytes = ByteBuffer.allocateDirect(size + size / 2 + width);
      memory.put(name, bytes);
    }
    return bytes.slice(0, size).order(ByteOrder.nativeOrder());
  }

  private static OrtEnvironment environment() {
    return OrtEnvironment.getEnvironment();
  }
}

package io.github.summarizer4j.weights;

import ai.onnxruntime.platform.Fp16Conversions;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** One stored tensor: little-endian and row-major. */
public record Weight(List<Integer> shape, Type type, ByteBuffer bytes) {
  /** The number formats, named as safetensors names them. */
  public enum Type {
    F32(4),
    F16(2),
    BF16(2);

    final int width;

    Type(int width) {
      this.width = width;
    }
  }

  /** Stores values, rounding them to the given format. */
  public static Weight of(List<Integer> shape, Type type, float[] values) {
    ByteBuffer bytes = ByteBuffer.allocate(values.length * type.width);
    bytes.order(ByteOrder.LITTLE_ENDIAN);
    for (float value : values) {
      switch (type) {
        case F32 -> bytes.putFloat(value);
        case F16 -> bytes.putShort(Fp16Conversions.floatToFp16(value));
        case BF16 -> bytes.putShort(Fp16Conversions.floatToBf16(value));
      }
    }
    return new Weight(shape, type, bytes.flip());
  }

  /** Returns a view with a position of its own. */
  @Override
  public ByteBuffer bytes() {
    return bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Returns a copy of the values. */
  public float[] floats() {
    ByteBuffer source = bytes();
    float[] values = new float[source.remaining() / type.width];
    if (type == Type.F32) {
      source.asFloatBuffer().get(values);
      return values;
    }
    for (int i = 0; i < values.length; i++) {
      short bits = source.getShort();
      values[i] =
          type == Type.F16 ? Fp16Conversions.fp16ToFloat(bits) : Fp16Conversions.bf16ToFloat(bits);
    }
    return values;
  }
}

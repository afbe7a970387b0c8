package io.github.summarizer4j.internal.weights;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What LoRA (Hu et al. 2021) adds to a matrix [outputs, inputs]: scale · up · down.
 *
 * @param down [rank, inputs], which PEFT calls A
 * @param up [outputs, rank], which PEFT calls B
 * @param norms [outputs] the lengths that DoRA (Liu et al. 2024) then gives the rows
 */
public record LowRankUpdate(Weight down, Weight up, float scale, @Nullable Weight norms) {
  public int rank() {
    return down.shape().get(0);
  }

  boolean fits(Weight matrix) {
    List<Integer> shape = matrix.shape();
    return shape.size() == 2
        && down.shape().equals(List.of(rank(), shape.get(1)))
        && up.shape().equals(List.of(shape.get(0), rank()))
        && (norms == null || norms.shape().equals(shape.subList(0, 1)));
  }

  /** Returns the sum in fp32, since half precision would round much of the update away. */
  Weight addedTo(Weight matrix) {
    int outputs = matrix.shape().get(0);
    float[][] directions = new float[rank()][];
    Arrays.setAll(directions, k -> down.rows(k, k + 1).floats());
    float[] amounts = up.floats();
    float[] lengths = norms == null ? null : norms.floats();
    float[] row = new float[matrix.shape().get(1)];
    ByteBuffer bytes = ByteBuffer.allocate(Math.multiplyExact(outputs * row.length, Float.BYTES));
    FloatBuffer sum = bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
    for (int output = 0; output < outputs; output++) {
      matrix.rows(output, output + 1).copyTo(row);
      for (int k = 0; k < directions.length; k++) {
        add(scale * amounts[output * directions.length + k], directions[k], row);
      }
      if (lengths != null) {
        add(lengths[output] / length(row) - 1, row, row);
      }
      sum.put(row);
    }
    return new Weight(matrix.shape(), Weight.Type.F32, bytes);
  }

  private static void add(float amount, float[] direction, float[] to) {
    for (int i = 0; i < to.length; i++) {
      to[i] += amount * direction[i];
    }
  }

  private static float length(float[] row) {
    return (float)
        Math.sqrt(IntStream.range(0, row.length).mapToDouble(i -> row[i] * row[i]).sum());
  }
}

package io.github.summarizer4j.internal.weights;

import io.github.summarizer4j.SummarizerException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;

/**
 * Rounds a matrix [outputs, inputs] to small integers.
 *
 * <p>A few channels of a language model's activations are huge, and would take all of eight bits.
 * So each run of channels may first be mixed by a Hadamard matrix, in the weights and in the
 * activations alike, which leaves their product as it is (Ashkboos et al. 2024).
 *
 * @param levels the largest integer to use, or {@link #FOUR_BITS}
 * @param rotated the length of a run, which is a power of two; 1 for no rotation
 */
public record Quantizer(int levels, int rotated) {
  /** Stands for four bits, with a scale for each {@link #BLOCK} of inputs. */
  public static final int FOUR_BITS = 8;

  public static final int BLOCK = 32;

  /** Rows are transposed this many at a time, so that each write fills a cache line. */
  private static final int TILE = 64;

  /** Whether a matrix with this many inputs is rotated. */
  public boolean rotates(int inputs) {
    return rotated > 1 && inputs % rotated == 0;
  }

  /** Multiplies each run of values by the normalized Hadamard matrix. */
  public void rotate(float[] values) {
    for (int half = 1; half < rotated; half *= 2) {
      float scale = half == 1 ? (float) (1 / Math.sqrt(rotated)) : 1;
      for (int start = 0; start < values.length; start += 2 * half) {
        for (int i = start; i < start + half; i++) {
          float first = values[i];
          values[i] = (first + values[i + half]) * scale;
          values[i + half] = (first - values[i + half]) * scale;
        }
      }
    }
  }

  /** In eight bits [inputs, outputs]; in four, pairs packed as [outputs, blocks, BLOCK / 2]. */
  List<Integer> shapeOfIntegers(Weight matrix) {
    int outputs = matrix.shape().get(0);
    int inputs = matrix.shape().get(1);
    return levels == FOUR_BITS
        ? List.of(outputs, inputs / BLOCK, BLOCK / 2)
        : List.of(inputs, outputs);
  }

  QuantizedMatrices.Matrix quantize(String name, Weight matrix) {
    int outputs = matrix.shape().get(0);
    int inputs = matrix.shape().get(1);
    boolean packs = levels == FOUR_BITS;
    if (packs && inputs % BLOCK != 0) {
      throw new SummarizerException(
          "Four bits need rows of a multiple of "
              + BLOCK
              + ", but those of "
              + name
              + " have "
              + inputs);
    }
    byte[] integers = new byte[Math.toIntExact((long) outputs * inputs / (packs ? 2 : 1))];
    float[] scales = new float[packs ? outputs * (inputs / BLOCK) : outputs];
    float[][] tile = new float[TILE][inputs];
    try (RowReader reader = new RowReader(matrix)) {
      for (int first = 0; first < outputs; first += TILE) {
        int rows = Math.min(TILE, outputs - first);
        for (int row = 0; row < rows; row++) {
          reader.read(first + row, FloatBuffer.wrap(tile[row]));
          if (rotates(inputs)) {
            rotate(tile[row]);
          }
          if (packs) {
            pack(name, tile[row], (first + row) * (inputs / BLOCK), integers, scales);
          } else {
            scales[first + row] = Math.abs(peak(name, tile[row], 0, inputs)) / levels;
          }
        }
        for (int input = 0; !packs && input < inputs; input++) {
          for (int row = 0; row < rows; row++) {
            integers[input * outputs + first + row] =
                (byte) Math.round(tile[row][input] / scales[first + row]);
          }
        }
      }
    }
    return new QuantizedMatrices.Matrix(
        new Weight(
            shapeOfIntegers(matrix),
            packs ? Weight.Type.U8 : Weight.Type.I8,
            ByteBuffer.wrap(integers)),
        Weight.of(List.of(scales.length), Weight.Type.F32, scales));
  }

  /**
   * A block's peak becomes -8, so that all sixteen values are used. Integers are stored 8 higher.
   */
  private void pack(String name, float[] row, int firstBlock, byte[] integers, float[] scales) {
    for (int start = 0, block = firstBlock; start < row.length; start += BLOCK, block++) {
      scales[block] = peak(name, row, start, start + BLOCK) / -FOUR_BITS;
      for (int i = 0; i < BLOCK; i++) {
        int integer = Math.min(Math.round(row[start + i] / scales[block]) + FOUR_BITS, 15);
        integers[block * (BLOCK / 2) + i / 2] |= (byte) (integer << (i % 2 * 4));
      }
    }
  }

  /** The value of the largest magnitude, and never 0. */
  private float peak(String name, float[] values, int from, int to) {
    float high = Float.MIN_NORMAL * levels;
    float low = 0;
    for (int i = from; i < to; i++) {
      high = Math.max(high, values[i]);
      low = Math.min(low, values[i]);
    }
    if (!Float.isFinite(high - low)) {
      throw new SummarizerException("The weight " + name + " holds NaN or infinity");
    }
    return high >= -low ? high : low;
  }
}

package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.internal.models.Decoder;
import io.github.summarizer4j.internal.models.Encoder;
import io.github.summarizer4j.internal.models.Family;
import io.github.summarizer4j.internal.onnx.Graph;
import io.github.summarizer4j.internal.onnx.HalfBackend;
import io.github.summarizer4j.internal.onnx.Int4Backend;
import io.github.summarizer4j.internal.onnx.Int8Backend;
import io.github.summarizer4j.internal.onnx.MappedBackend;
import io.github.summarizer4j.internal.weights.QuantizedMatrices;
import io.github.summarizer4j.internal.weights.Quantizer;
import io.github.summarizer4j.internal.weights.Weights;
import java.nio.file.Path;
import java.util.function.Function;

/** The numbers in which a Transformer multiplies by its weights. */
public enum Arithmetic {
  FP32,
  FP16,
  INT8,
  INT4;

  /** The runs that a {@link Quantizer} rotates. Without a rotation, BART garbles summaries. */
  private static final int ROTATED = 64;

  /** Shorter runs cost half as much, and are as true where the outliers are milder. */
  private static final int ROTATED_WITH_ENCODER = 32;

  public static Arithmetic of(Precision precision, Device device, Decoder family) {
    if (precision == Precision.FP32) {
      return FP32;
    }
    if (device == Device.CPU) {
      return precision == Precision.INT4 ? INT4 : INT8;
    }
    return family.fitsHalfPrecision() ? FP16 : FP32;
  }

  public Function<Graph, MappedBackend> backends(Family family, Weights weights, Path cache) {
    int rotated = family instanceof Encoder ? ROTATED_WITH_ENCODER : ROTATED;
    return switch (this) {
      case FP32 -> graph -> new MappedBackend(graph, weights);
      case FP16 -> graph -> new HalfBackend(graph, weights);
      case INT8 -> {
        QuantizedMatrices matrices =
            new QuantizedMatrices(cache, new Quantizer(Int8Backend.weightLevels(), rotated));
        yield graph -> new Int8Backend(graph, weights, matrices);
      }
      case INT4 ->
          graph ->
              new Int4Backend(
                  graph,
                  weights,
                  new QuantizedMatrices(cache, new Quantizer(Quantizer.FOUR_BITS, rotated)));
    };
  }
}

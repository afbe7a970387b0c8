package io.github.summarizer4j.weights;

import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.tensor.Parameter;
import java.util.Map;

/**
 * A model's stored tensors.
 *
 * @param origin where they came from, for error messages
 */
public record Weights(Map<String, Weight> byName, String origin) {
  /** Reads {@code model.safetensors}. */
  public static Weights of(ModelFiles files) {
    return new Weights(Safetensors.read(files, ModelFiles.WEIGHTS), files.toString());
  }

  /** Returns the tensor that a network declared, after checking its shape. */
  public Weight get(Parameter parameter) {
    Weight weight = byName.get(parameter.name());
    if (weight == null) {
      throw new SummarizerException("The weight " + parameter.name() + " is missing in " + origin);
    }
    if (!weight.shape().equals(parameter.shape())) {
      throw new SummarizerException(
          "The weight %s of %s has the shape %s, but its configuration implies %s"
              .formatted(parameter.name(), origin, weight.shape(), parameter.shape()));
    }
    return weight;
  }
}

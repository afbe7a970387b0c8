package io.github.summarizer4j.internal.models;

import io.github.summarizer4j.internal.layers.Stack;
import io.github.summarizer4j.internal.tensor.Backend;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A family of Transformers that writes text. One with no {@link Encoder} reads a prompt first. */
public non-sealed interface Decoder extends Family {
  /** The most positions that the decoder takes. */
  int maxTargetTokens();

  /** [vocabulary, D] */
  Parameter decoderTable();

  Stack decoder(Backend backend);

  /** [vocabulary, D] turns the decoder's states into logits. */
  Parameter outputTable();

  /** [1, vocabulary] */
  default Optional<Parameter> outputBias() {
    return Optional.empty();
  }

  /** Whether its activations stay within the range of fp16. */
  default boolean fitsHalfPrecision() {
    return false;
  }

  default int vocabulary() {
    return outputTable().shape().get(0);
  }

  /**
   * The decoder's states [B, T, D] for whole targets, each position seeing those before it.
   *
   * @param source for a family with an encoder
   */
  default Tensor decode(Backend backend, @Nullable TokenBatch source, TokenBatch target) {
    Tensor encoded =
        source != null && this instanceof Encoder encoder ? encoder.encode(backend, source) : null;
    return target.decoded(
        decoder(backend), backend.embed(decoderTable(), target.ids()), encoded, source);
  }
}

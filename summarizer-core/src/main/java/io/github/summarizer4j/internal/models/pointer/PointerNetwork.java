package io.github.summarizer4j.internal.models.pointer;

import io.github.summarizer4j.internal.tensor.Backend;
import io.github.summarizer4j.internal.tensor.Inputs;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.Map;

/** An encoder, and a decoder that either generates a token or copies one from the source. */
public interface PointerNetwork {
  /** Declares the network's weights to the back end. */
  static PointerNetwork of(Backend backend, NetworkConfig config) {
    return config.parts().isTransformer()
        ? new TransformerNetwork(backend, config)
        : new RecurrentNetwork(backend, config);
  }

  /** Reads what {@link SourceFeed} fed. */
  Encoded encode(Inputs inputs);

  /**
   * Maps a block of T positions. It reads what {@link SourceFeed} and {@link TargetFeed} fed, the
   * memory, and the state after the previous block.
   */
  Decoded decode(Inputs inputs);

  /**
   * Returns the state after all but the last of a block's positions, at a fraction of the cost and
   * only roughly. It is for a network with copy hints, and tokens that go on copying.
   */
  default Map<String, Tensor> skim(Inputs inputs) {
    throw new UnsupportedOperationException("This network has no copy hints");
  }

  /**
   * An encoded source.
   *
   * @param memory floats that no step changes; a batch of one serves any number of beams
   * @param state the decoder's before its first step: floats with a row for each sequence
   */
  record Encoded(Map<String, Tensor> memory, Map<String, Tensor> state) {}

  /**
   * A block of decoder steps.
   *
   * @param attention [B, T, M]
   * @param beta [B, T, 1] the share of probability that goes to the vocabulary
   * @param overlap [B, T, 1] equation 5.20
   * @param sentenceScores [B, T, K] b, or without a scorer each sentence's share of the attention
   * @param state after the block's last position
   */
  record Decoded(
      Logits logits,
      Tensor attention,
      Tensor beta,
      Tensor overlap,
      Tensor sentenceScores,
      Map<String, Tensor> state) {

    /** Equation 5.9, for tokens' shares [B, T, N] of the vocabulary and of the attention. */
    public Tensor logProbability(Tensor generated, Tensor copied) {
      // The floor keeps the loss finite where the gate shuts on the only way to a token.
      return generated.times(beta).plus(copied.times(beta.oneMinus())).plus(1e-9f).log();
    }
  }
}

package io.github.summarizer4j.train;

import io.github.summarizer4j.internal.layers.Sinusoids;
import io.github.summarizer4j.internal.models.pointer.NetworkConfig;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.tensor.Parameter.Initializer;
import java.util.Random;

/**
 * First weights with which a Transformer can copy a phrase. To go on copying, its copy head must
 * find the source word that follows the words just written. So each source position must first have
 * learned its predecessors, from sinusoids that random embeddings drown. Neither half lowers the
 * loss without the other, and from random weights a short run finds neither.
 *
 * <p>Only first values change: the network is Sanjabi's, and every weight is trained. Four bands of
 * channels start with a job. The first, where the sinusoids are fastest, holds positions alone. The
 * last holds the token, and the two before it take the tokens one and two places back.
 */
final class InductionHeads {
  /** The embeddings' deviation in the token's band, beside sinusoids of amplitude 1. */
  private static final double TOKEN_DEVIATION = 1.7;

  private static final double OTHER_DEVIATION = 0.35;

  /** What is left of the random values in a matrix that is wired. */
  private static final float NOISE = 0.1f;

  // Gains before they are scaled to the network's sizes.
  private static final double POSITION_GAIN = 19;
  private static final double WRITING_GAIN = 1.5;
  private static final double[] MATCH_GAINS = {2.25, 1.2};

  /** One matrix's wiring for the n-th of the two latest tokens, counted from 0. */
  private interface Wiring {
    double at(int n, int output, int input);
  }

  private final int hidden;
  private final int headSize;
  private final int attention;
  private final int band;

  InductionHeads(NetworkConfig config) {
    hidden = config.hidden();
    headSize = hidden / config.parts().heads();
    attention = config.attention();
    band = Math.min(headSize, Math.min(hidden / 4, attention / 2)) / 2 * 2;
  }

  /** Returns the parameter with its first values. */
  Parameter wire(Parameter parameter) {
    Initializer drawn = parameter.initializer();
    // The decoder holds its latest token already, so it needs one head where the encoder needs two.
    int heads = parameter.name().startsWith("encoder") ? 2 : 1;
    Initializer first =
        switch (parameter.name().replaceFirst("^(en|de)coder\\.0\\.", "")) {
          case "embed.weight" -> this::embedding;
          case "self.query.weight" -> wired(drawn, heads, this::earlierPosition);
          case "self.key.weight" -> wired(drawn, heads, this::ownPosition);
          case "self.value.weight" ->
              wired(drawn, heads, (n, out, in) -> link(out - n * headSize, in - tokenBand(0)));
          case "self.output.weight" ->
              wired(
                  drawn,
                  heads,
                  (n, out, in) -> WRITING_GAIN * link(out - tokenBand(n + 1), in - n * headSize));
          // The copy head matches the latest two tokens with the two before each source position.
          case "query.weight" -> wired(drawn, 2, (n, out, in) -> match(n, out, in - tokenBand(n)));
          case "key.weight" ->
              wired(drawn, 2, (n, out, in) -> match(n, out, in - tokenBand(n + 1)));
          default -> drawn;
        };
    return new Parameter(parameter.name(), parameter.shape(), first);
  }

  /** The network multiplies embeddings by the root of their size. */
  private float embedding(int index, Random random) {
    int channel = index % hidden;
    double deviation =
        channel < band ? 0 : channel < tokenBand(0) ? OTHER_DEVIATION : TOKEN_DEVIATION;
    return (float) (random.nextGaussian() * deviation / Math.sqrt(hidden));
  }

  private Initializer wired(Initializer drawn, int tokens, Wiring wiring) {
    return (index, random) -> {
      double value = NOISE * drawn.value(index, random);
      for (int n = 0; n < tokens; n++) {
        value += wiring.at(n, index / hidden, index % hidden);
      }
      return (float) value;
    };
  }

  private double ownPosition(int head, int output, int input) {
    return positionGain() * link(output - head * headSize, input);
  }

  /** Turns each sine and its cosine back by {@code head + 1} positions. */
  private double earlierPosition(int head, int output, int input) {
    int channel = output - head * headSize;
    if (channel < 0 || channel >= band || channel / 2 != input / 2) {
      return 0;
    }
    float[] turn = Sinusoids.INTERLEAVED.table(head + 1, 1, hidden);
    int sine = channel / 2 * 2;
    return positionGain() * (channel == input ? turn[sine + 1] : (channel - input) * turn[sine]);
  }

  /** Wider sinusoids tell neighbours apart better, and a head divides by the root of its size. */
  private double positionGain() {
    return POSITION_GAIN * Math.sqrt(Math.sqrt(headSize) / hidden);
  }

  private double match(int n, int output, int channel) {
    double gain = MATCH_GAINS[n] * Math.sqrt(Math.sqrt(attention) / Math.max(1, band));
    return gain * link(output - n * band, channel);
  }

  /** The first channel of the band that holds the token {@code back} places back. */
  private int tokenBand(int back) {
    return hidden - (back + 1) * band;
  }

  /** The identity matrix of a band's size, and 0 around it. */
  private double link(int row, int column) {
    return row == column && row >= 0 && row < band ? 1 : 0;
  }
}

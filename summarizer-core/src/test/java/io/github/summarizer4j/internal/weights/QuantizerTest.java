package io.github.summarizer4j.internal.weights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QuantizerTest {
  @Test
  void aRotationKeepsProductsAndSpreadsAHugeChannel() {
    Random random = new Random(1);
    float[] weights = new float[128];
    float[] activations = new float[weights.length];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (float) random.nextGaussian();
      activations[i] = i == 7 ? 800 : (float) random.nextGaussian();
    }
    double before =
        IntStream.range(0, weights.length).mapToDouble(i -> weights[i] * activations[i]).sum();
    Quantizer quantizer = new Quantizer(127, 64);
    quantizer.rotate(weights);
    quantizer.rotate(activations);
    assertThat(
            IntStream.range(0, weights.length).mapToDouble(i -> weights[i] * activations[i]).sum())
        .isCloseTo(before, within(1e-2));
    assertThat(IntStream.range(0, weights.length).mapToDouble(i -> Math.abs(activations[i])))
        .allMatch(size -> size < 110);
  }
}

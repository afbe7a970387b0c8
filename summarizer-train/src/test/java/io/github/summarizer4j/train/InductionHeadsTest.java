package io.github.summarizer4j.train;

import static org.assertj.core.api.Assertions.assertThat;

import ai.djl.ndarray.NDManager;
import io.github.summarizer4j.internal.models.pointer.NetworkConfig;
import io.github.summarizer4j.internal.models.pointer.PointerNetwork;
import io.github.summarizer4j.internal.models.pointer.SourceFeed;
import io.github.summarizer4j.internal.models.pointer.SourceIds;
import io.github.summarizer4j.internal.weights.Weights;
import io.github.summarizer4j.train.Objective.Penalties;
import io.github.summarizer4j.train.internal.corpus.EncodedExample;
import io.github.summarizer4j.train.internal.torch.ParameterLayout;
import io.github.summarizer4j.train.internal.torch.Torch;
import io.github.summarizer4j.train.internal.torch.TorchTensor;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The summary is a random stretch of random tokens, so only copying in order predicts it. */
class InductionHeadsTest {
  private static final int VOCABULARY = 300;
  private static final int SOURCE = 40;
  private static final int TARGET = 10;
  private static final int STEPS = 30;

  private final NDManager manager = Torch.start(1);
  private final Random random = new Random(3);
  private final Recipe recipe =
      Presets.recipe(
          "transformer",
          false,
          Map.of("network.vocabulary", String.valueOf(VOCABULARY), "warmup_steps", "5"));
  private final NetworkConfig config = recipe.network();

  @AfterEach
  void close() {
    manager.close();
  }

  /** Nothing tells the first token, and the second may follow any twin of it. */
  @Test
  void theTransformerLearnsToCopy() {
    assertThat(accuracyAfterTraining(Learner.layout(manager, config))).isGreaterThan(0.75f);
  }

  @Test
  void fromRandomWeightsItDoesNot() {
    var plain = new ParameterLayout<>(manager, backend -> PointerNetwork.of(backend, config));
    assertThat(accuracyAfterTraining(plain)).isLessThan(0.2f);
  }

  private float accuracyAfterTraining(ParameterLayout<PointerNetwork> layout) {
    Objective objective = new Objective(manager, config, new SourceFeed(config, new float[0]));
    float[] first = layout.vector(new Weights(Map.of(), "nothing"), 0, random);
    Learner learner = new Learner(layout, objective, recipe, first);
    for (int step = 1; step <= STEPS; step++) {
      assertThat(learner.learn(batch(8), step, 0)).isPresent();
    }
    PointerNetwork trained = layout.network(learner.descent().average(), false);
    return TorchTensor.of(objective.of(trained, batch(32), Penalties.NONE).accuracy().get())
        .getFloat();
  }

  private List<EncodedExample> batch(int size) {
    return Stream.generate(this::example).limit(size).toList();
  }

  private EncodedExample example() {
    int[] source = random.ints(SOURCE, 10, VOCABULARY).toArray();
    int from = random.nextInt(SOURCE - TARGET);
    return new EncodedExample(
        new SourceIds(source, new int[] {SOURCE}),
        Arrays.copyOfRange(source, from, from + TARGET),
        new int[0]);
  }
}

package io.github.summarizer4j.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.NDManager;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.internal.inference.PointerRuntime;
import io.github.summarizer4j.internal.models.pointer.NetworkConfig;
import io.github.summarizer4j.internal.models.pointer.PointerNetwork;
import io.github.summarizer4j.internal.models.pointer.SourceFeed;
import io.github.summarizer4j.internal.models.pointer.SourceIds;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.internal.weights.Weights;
import io.github.summarizer4j.train.Objective.Penalties;
import io.github.summarizer4j.train.internal.corpus.EncodedExample;
import io.github.summarizer4j.train.internal.torch.ParameterLayout;
import io.github.summarizer4j.train.internal.torch.Torch;
import io.github.summarizer4j.train.internal.torch.TorchTensor;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One contract for every preset, at tiny sizes. */
class PresetsTest {
  private static final int VOCABULARY = 40;

  private final NDManager manager = Torch.start(1);
  private final Random random = new Random(5);

  static List<String> presets() {
    return Presets.NAMES;
  }

  @AfterEach
  void close() {
    manager.close();
  }

  @ParameterizedTest
  @MethodSource("presets")
  void onnxStepByStepAgreesWithTorchOnAPaddedBatch(String preset) {
    // The published settings add the untied output layer.
    NetworkConfig config = tiny(preset, !preset.equals("news"));
    ParameterLayout<PointerNetwork> layout = Learner.layout(manager, config);
    float[] vector = randomWeights(layout);
    List<EncodedExample> batch = randomBatch();
    var loss =
        objective(config).of(layout.network(manager.create(vector), false), batch, Penalties.NONE);
    float[] all = TorchTensor.of(loss.logProbabilities()).toFloatArray();

    Map<String, Weight> weights = layout.weights(vector, Weight.Type.F32);
    weights.put(SourceFeed.IDF, Weight.of(List.of(VOCABULARY), Weight.Type.F32, idf()));
    try (PointerRuntime runtime =
        TeacherForcing.runtime(config, new Weights(weights, "the test"))) {
      FloatBuffer hits = FloatBuffer.allocate(all.length);
      for (int b = 0; b < batch.size(); b++) {
        hits.put(TeacherForcing.hits(runtime, batch.get(b), VOCABULARY));
        float[] onnx = TeacherForcing.logProbabilities(runtime, batch.get(b), VOCABULARY);
        int start = b * all.length / batch.size();
        assertThat(onnx)
            .containsExactly(Arrays.copyOfRange(all, start, start + onnx.length), within(2e-4f));
      }
      double accuracy =
          IntStream.range(0, hits.position()).mapToDouble(hits::get).average().orElseThrow();
      assertThat((double) TorchTensor.of(loss.accuracy().get()).toFloatArray()[0])
          .isCloseTo(accuracy, within(1e-6));
    }
  }

  @ParameterizedTest
  @MethodSource("presets")
  void gradientsAgreeWithFiniteDifferences(String preset) {
    NetworkConfig config = tiny(preset, false);
    // Without induction heads, whose large weights bend the loss within a step.
    ParameterLayout<PointerNetwork> layout =
        new ParameterLayout<>(manager, backend -> PointerNetwork.of(backend, config));
    Objective objective = objective(config);
    Penalties penalties = new Penalties(0.1f, preset.equals("pagerank-covloss") ? 1 : 0);
    List<EncodedExample> batch = randomBatch();
    float[] at = randomWeights(layout);
    float[] gradient =
        Learner.gradient(layout, objective, manager.create(at), batch, penalties)
            .vector()
            .toFloatArray();

    int from = 0;
    for (var weight : layout.weights(gradient, Weight.Type.F32).entrySet()) {
      // Along the weight's own gradient the slope is its norm, well above float rounding.
      float[] part = weight.getValue().floats();
      double norm =
          Math.sqrt(IntStream.range(0, part.length).mapToDouble(i -> part[i] * part[i]).sum());
      double step = 0.0005; // A longer one crosses the kinks of ReLUs.
      double[] losses = new double[2];
      for (int side = 0; side < 2; side++) {
        float[] moved = at.clone();
        for (int i = 0; i < part.length; i++) {
          moved[from + i] += (float) ((2 * side - 1) * step * part[i] / norm);
        }
        var loss = objective.of(layout.network(manager.create(moved), false), batch, penalties);
        losses[side] = TorchTensor.of(loss.total()).toFloatArray()[0];
      }
      assertThat(norm).as(weight.getKey()).isPositive();
      assertThat((losses[1] - losses[0]) / (2 * step))
          .as(weight.getKey())
          .isCloseTo(norm, within(0.01 * norm + 2e-3));
      from += part.length;
    }
  }

  @ParameterizedTest
  @MethodSource("presets")
  void learnsToPickTheNewsAndCopyAnUnseenName(String preset, @TempDir Path folder)
      throws IOException {
    Path model = folder.resolve("model");
    Validation result = ToyCorpus.training(preset, folder).steps(70).run(model);

    assertThat(result.accuracy()).isGreaterThan(0.95f);
    try (Summarizer summarizer = Summarizer.builder().model(model).build()) {
      ToyCorpus.Pair pair = ToyCorpus.pair("Żółć", new Random(9));
      assertThat(summarizer.summarize(pair.text()).text()).isEqualTo(pair.summary());
    }
  }

  private static NetworkConfig tiny(String preset, boolean paperSettings) {
    Map<String, String> sizes =
        Map.of(
            "network.vocabulary", String.valueOf(VOCABULARY),
            "network.embedding", "8",
            "network.hidden", "12",
            "network.attention", "6",
            "network.parts.layers", "2",
            "network.parts.heads", "2",
            "network.parts.feed_forward", "10",
            "network.dropout", "0");
    return Presets.recipe(preset, paperSettings, sizes).network();
  }

  private float[] randomWeights(ParameterLayout<PointerNetwork> layout) {
    float[] weights = layout.vector(new Weights(Map.of(), "nothing"), 0, random);
    IntStream.range(0, weights.length)
        .forEach(i -> weights[i] += (float) random.nextGaussian(0, 0.3));
    return weights;
  }

  /** Documents of one to four sentences, with unknown words; targets both copy and generate. */
  private List<EncodedExample> randomBatch() {
    List<EncodedExample> batch = new ArrayList<>();
    for (int sentences : new int[] {3, 1, 4}) {
      int[] lengths = random.ints(sentences, 1, 7).toArray();
      int[] source = random.ints(Arrays.stream(lengths).sum(), 30, 44).toArray();
      int[] target =
          random
              .ints(3 + sentences, -2, source.length)
              .map(m -> m < 0 ? 20 + m : source[m])
              .toArray();
      batch.add(new EncodedExample(new SourceIds(source, lengths), target, new int[] {0}));
    }
    return batch;
  }

  private Objective objective(NetworkConfig config) {
    return new Objective(manager, config, new SourceFeed(config, idf()));
  }

  private static float[] idf() {
    float[] idf = new float[VOCABULARY];
    Arrays.fill(idf, 2);
    return idf;
  }
}

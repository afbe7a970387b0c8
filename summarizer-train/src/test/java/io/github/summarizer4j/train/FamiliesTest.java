package io.github.summarizer4j.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.jni.JniUtils;
import com.google.gson.Gson;
import io.github.summarizer4j.internal.models.Classifier;
import io.github.summarizer4j.internal.models.Families;
import io.github.summarizer4j.internal.models.TokenBatch;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.Weights;
import io.github.summarizer4j.train.internal.torch.FrozenWeights;
import io.github.summarizer4j.train.internal.torch.Torch;
import io.github.summarizer4j.train.internal.torch.TorchInputs;
import io.github.summarizer4j.train.internal.torch.TorchTensor;
import io.github.summarizer4j.train.internal.torch.TuningBackend;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each family of Transformers on the training back end, against Hugging Face and finite
 * differences.
 */
class FamiliesTest {
  private record Case(
      List<Integer> source,
      List<Integer> tokens,
      List<Float> logProbabilities,
      int secondText,
      List<Float> logits) {
    List<Float> expected() {
      return logits == null ? logProbabilities : logits;
    }
  }

  @AutoClose private final NDManager manager = Torch.start(1);
  private final Map<String, NDArray> parameters = new LinkedHashMap<>();
  private ModelFiles files;
  private Weights weights;
  private List<Case> cases;

  static List<String> checkpoints() {
    return List.of(
        "bart",
        "distilbart-fp16-sharded",
        "t5",
        "flan-t5-bf16",
        "pegasus",
        "mbart",
        "mt5",
        "llama",
        "mistral",
        "qwen2",
        "qwen3",
        "bart-classifier",
        "bert-classifier",
        "roberta-classifier");
  }

  @ParameterizedTest
  @MethodSource("checkpoints")
  void aBatchAgreesWithHuggingFace(String name) throws IOException {
    open(name);
    float[] all = TorchTensor.of(outputs()).toFloatArray();
    List<Float> expected = cases.stream().flatMap(it -> it.expected().stream()).toList();
    assertThat(all).hasSameSizeAs(expected);
    for (int i = 0; i < all.length; i++) {
      assertThat(all[i]).isCloseTo(expected.get(i), within(2e-3f));
    }
  }

  @ParameterizedTest
  @MethodSource("checkpoints")
  void gradientsAgreeWithFiniteDifferences(String name) throws IOException {
    open(name);
    cases = cases.subList(0, 2);
    Map<String, NDArray> gradients = new HashMap<>();
    JniUtils.setGradMode(true);
    try {
      parameters.values().forEach(weight -> weight.setRequiresGradient(true));
      Tensor loss = loss();
      JniUtils.backward(TorchTensor.of(loss), TorchTensor.of(loss.filled(1)), false, false);
      parameters.forEach((weight, array) -> gradients.put(weight, array.getGradient()));
    } finally {
      JniUtils.setGradMode(false);
    }
    gradients.values().removeIf(unusedWeight -> unusedWeight.abs().sum().getFloat() == 0);
    assertThat(gradients).hasSizeGreaterThan(20);
    // Along its own gradient, a weight changes the loss by that gradient's norm.
    gradients.forEach(
        (weight, gradient) -> {
          NDArray at = parameters.get(weight);
          try (NDScope unused = new NDScope()) {
            float norm = (float) Math.sqrt(gradient.square().sum().getFloat());
            float step = Math.min(0.02f / norm, 0.01f);
            float[] losses = new float[2];
            for (int side = 0; side < 2; side++) {
              parameters.put(weight, at.add(gradient.mul((2 * side - 1) * step / norm)));
              losses[side] = TorchTensor.of(loss()).toFloatArray()[0];
            }
            assertThat((losses[1] - losses[0]) / (2 * step))
                .as(weight)
                .isCloseTo(norm, within(0.05f * norm + 0.01f));
          } finally {
            parameters.put(weight, at);
          }
        });
  }

  private void open(String name) throws IOException {
    files = ModelFiles.in(TinyCheckpoints.FOLDER.resolve(name));
    weights = Weights.of(files);
    weights
        .byName()
        .forEach(
            (key, weight) -> {
              Shape shape = new Shape(weight.shape().stream().mapToLong(size -> size).toArray());
              parameters.put(key, manager.create(weight.floats(), shape));
            });
    cases =
        List.of(
            new Gson()
                .fromJson(
                    Files.readString(TinyCheckpoints.FOLDER.resolve(name).resolve("expected.json")),
                    Case[].class));
  }

  private Tensor loss() {
    return outputs().reshape(-1).sum(0);
  }

  /** A classifier's logits, or the log-probabilities of a generator's expected tokens. */
  private Tensor outputs() {
    Map<String, Tensor> trained = new HashMap<>();
    parameters.forEach((name, array) -> trained.put(name, new TorchTensor(array)));
    TuningBackend backend =
        new TuningBackend(new FrozenWeights(manager, weights), trained, 1, false, false);
    if (cases.get(0).logits() == null) {
      return TinyCheckpoints.logProbabilities(
          files,
          backend,
          cases.stream().map(it -> array(it.source())).toList(),
          cases.stream().map(it -> array(it.tokens())).toList());
    }
    TorchInputs inputs = new TorchInputs(manager);
    TokenBatch.feed(
        "batch",
        cases.stream()
            .map(it -> new TokenBatch.Sequence(array(it.source()), it.secondText()))
            .toList(),
        inputs);
    return ((Classifier) Families.of(files, weights.byName().keySet()))
        .classify(backend, TokenBatch.read("batch", inputs));
  }

  private static int[] array(List<Integer> ids) {
    return ids.stream().mapToInt(id -> id).toArray();
  }
}

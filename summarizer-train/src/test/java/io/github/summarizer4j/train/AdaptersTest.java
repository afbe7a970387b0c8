package io.github.summarizer4j.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.loading.ModelSource;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.PeftFormat;
import io.github.summarizer4j.internal.weights.Safetensors;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.internal.weights.Weights;
import io.github.summarizer4j.train.internal.torch.FrozenWeights;
import io.github.summarizer4j.train.internal.torch.Torch;
import io.github.summarizer4j.train.internal.torch.TorchTensor;
import io.github.summarizer4j.train.internal.torch.TuningBackend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The round trip with PEFT, whose log-probabilities fixtures/tiny_adapters.py wrote. */
class AdaptersTest {
  private static final Path ADAPTERS = Path.of("src/test/resources/adapters");

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Expected(int[] source, int[] tokens, float[] logProbabilities) {}

  @AutoClose private final NDManager manager = Torch.start(1);
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"theirs-t5", "theirs-bart", "theirs-llama", "ours-t5", "ours-bart", "ours-llama"})
  void mergedWeightsAgreeWithPeft(String name) {
    ModelFiles files = open(ADAPTERS.resolve(name));
    FrozenWeights merged = new FrozenWeights(manager, ModelSource.weights(files, folder));
    assertAgrees(files, new TuningBackend(merged, Map.of(), 1, false, false), 2e-3f);
  }

  @ParameterizedTest
  @CsvSource({
    "ours-t5, false",
    "ours-bart, false",
    "ours-llama, false",
    "ours-t5, true",
    "ours-bart, true",
    "ours-llama, true"
  })
  void whatIsTrainedAgreesWithPeft(String name, boolean bf16) {
    ModelFiles files = open(ADAPTERS.resolve(name));
    Weights base = Weights.of(files);
    Map<String, Tensor> trained = new HashMap<>();
    PeftFormat.read(files, base)
        .updates()
        .forEach(
            (matrix, update) -> {
              trained.put(matrix + TuningBackend.DOWN, tensor(update.down()));
              trained.put(matrix + TuningBackend.UP, tensor(update.up()));
            });
    FrozenWeights frozen = new FrozenWeights(manager, base);
    assertAgrees(files, new TuningBackend(frozen, trained, 2, bf16, false), bf16 ? 0.3f : 2e-3f);
  }

  @ParameterizedTest
  @ValueSource(strings = {"t5", "bart", "llama"})
  void trainingWritesTheFilesThatPeftRead(String name) throws IOException {
    Path output = folder.resolve(name);
    TinyCheckpoints.training(name, folder)
        .set("lora.rank", 2)
        .set("lora.alpha", 4)
        .steps(20)
        .run(output);
    ModelFiles written = ModelFiles.in(output);
    ModelFiles kept = ModelFiles.in(ADAPTERS.resolve("ours-" + name));
    JsonObject config = kept.json(ModelFiles.ADAPTER_CONFIG);
    config.addProperty(
        "base_model_name_or_path",
        TinyCheckpoints.FOLDER.resolve(name).toAbsolutePath().normalize().toString());
    assertThat(written.json(ModelFiles.ADAPTER_CONFIG)).isEqualTo(config);
    assertThat(Safetensors.read(written, ModelFiles.ADAPTER_WEIGHTS).keySet())
        .isEqualTo(Safetensors.read(kept, ModelFiles.ADAPTER_WEIGHTS).keySet());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "peft_type | IA3 | peft_type = \"IA3\"",
        "init_lora_weights | pissa | init_lora_weights",
        "base_model_name_or_path | /nowhere/t5 | Cannot find '/nowhere/t5'",
        "base_model_name_or_path | ../summarizer-core/src/test/resources/checkpoints/bart | does not store"
      })
  void namesWhatItCannotRun(String key, String value, String problem) throws IOException {
    Path copy = changed("theirs-t5", key, value);
    assertThatThrownBy(() -> Summarizer.builder().model(copy).build())
        .isInstanceOf(SummarizerException.class)
        .hasMessageContaining(problem);
  }

  @Test
  void refusesABaseThatHasChanged() throws IOException {
    Path copy =
        changed(
            "ours-t5",
            "base_model_name_or_path",
            TinyCheckpoints.FOLDER.resolve("flan-t5-bf16").toString());
    assertThatThrownBy(() -> Summarizer.builder().model(copy).build())
        .hasMessageContaining("has changed since it was trained");
  }

  @Test
  void mergesWhereTheCacheCannotBeWritten() throws IOException {
    ModelFiles files = open(ADAPTERS.resolve("theirs-t5"));
    Weights merged = ModelSource.weights(files, Files.createFile(folder.resolve("no folder")));
    assertAgrees(
        files,
        new TuningBackend(new FrozenWeights(manager, merged), Map.of(), 1, false, false),
        2e-3f);
  }

  private Path changed(String name, String key, String value) throws IOException {
    try (Stream<Path> files = Files.list(ADAPTERS.resolve(name))) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
    JsonObject config = ModelFiles.in(folder).json(ModelFiles.ADAPTER_CONFIG);
    config.addProperty(key, value);
    Files.writeString(folder.resolve(ModelFiles.ADAPTER_CONFIG), config.toString());
    return folder;
  }

  private static ModelFiles open(Path adapter) {
    return ModelSource.named(adapter.toString(), "main", (file, done, total) -> {}).files();
  }

  private Tensor tensor(Weight matrix) {
    return new TorchTensor(
        manager.create(matrix.floats(), new Shape(matrix.shape().get(0), matrix.shape().get(1))));
  }

  /** Packed behind another sequence, which must change nothing. */
  private static void assertAgrees(ModelFiles files, TuningBackend backend, float tolerance) {
    Expected expected = new Gson().fromJson(files.text("expected.json"), Expected.class);
    int[] other = {7, 9, 11};
    float[] found =
        TorchTensor.of(
                TinyCheckpoints.logProbabilities(
                    files,
                    backend,
                    List.of(other, expected.source()),
                    List.of(other, expected.tokens())))
            .toFloatArray();
    assertThat(Arrays.copyOfRange(found, other.length, found.length))
        .containsExactly(expected.logProbabilities(), within(tolerance));
  }
}

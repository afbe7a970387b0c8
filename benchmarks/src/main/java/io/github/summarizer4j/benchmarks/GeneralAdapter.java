package io.github.summarizer4j.benchmarks;

import io.github.summarizer4j.internal.loading.Tuning;
import io.github.summarizer4j.internal.models.pointer.ModelConfig;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.Safetensors;
import io.github.summarizer4j.internal.weights.Weight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Packs a trained adapter for the jar, as the general one: FOLDER RESOURCES. */
public final class GeneralAdapter {
  private static final int SOURCE_TOKENS = 512;
  private static final int MAX_TOKENS = 256;
  private static final int BEAMS = 2;

  private GeneralAdapter() {}

  public static void main(String[] arguments) throws IOException {
    ModelFiles trained = ModelFiles.in(Path.of(arguments[0]));
    Path resources = Files.createDirectories(Path.of(arguments[1]));
    Map<String, Weight> halved = Safetensors.read(trained, ModelFiles.ADAPTER_WEIGHTS);
    halved.replaceAll((name, it) -> Weight.of(it.shape(), Weight.Type.F16, it.floats()));
    Safetensors.write(halved, resources.resolve(ModelFiles.ADAPTER_WEIGHTS));
    Files.writeString(
        resources.resolve(ModelFiles.ADAPTER_CONFIG), trained.text(ModelFiles.ADAPTER_CONFIG));

    Tuning tuning = Tuning.read(trained).orElseThrow();
    Tuning.Writing learned = tuning.writing();
    // A corpus's names, such as its speakers' roles, have no place in other texts.
    List<String> words =
        learned.ownWords().stream().filter(it -> it.equals(it.toLowerCase(Locale.ROOT))).toList();
    Tuning general =
        new Tuning(
            tuning.formatVersion(),
            tuning.base(),
            Tuning.GENERAL_PROMPTS,
            SOURCE_TOKENS,
            new Tuning.Writing(
                BEAMS, MAX_TOKENS, learned.usualWords(), learned.tokensPerWord(), words),
            tuning.provenance());
    Files.writeString(
        resources.resolve(ModelFiles.TUNING), ModelConfig.JSON.toJson(general) + "\n");
  }
}

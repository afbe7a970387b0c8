package io.github.summarizer4j.train;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.pointer.ModelConfig;
import io.github.summarizer4j.weights.ModelFiles;
import io.github.summarizer4j.weights.Safetensors;
import io.github.summarizer4j.weights.Weight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Where a run writes. Until it ends, everything is in {@code checkpoint/}, which also loads as a
 * model; then the model is written beside that, and the checkpoint is removed.
 */
final class OutputFolder {
  private static final String IDENTITY = "run.json";
  private static final List<String> MODEL_FILES =
      List.of(ModelFiles.TOKENIZER, ModelFiles.WEIGHTS, ModelFiles.CONFIG);

  private final Path root;
  private final Path checkpoint;

  /** Claims the folder for a run, unless that would overwrite a model or another run's work. */
  OutputFolder(Path root, JsonObject identity) throws IOException {
    this.root = root;
    checkpoint = root.resolve("checkpoint");
    boolean resuming = Checkpoint.existsIn(checkpoint);
    // The configuration is written last, so without it these are leftovers of this same run.
    for (String name : resuming ? List.of(ModelFiles.CONFIG) : MODEL_FILES) {
      if (Files.exists(root.resolve(name))) {
        throw new SummarizerException(root + " already holds a model: choose another folder");
      }
    }
    if (!resuming) {
      Files.createDirectories(checkpoint);
      Files.deleteIfExists(checkpoint.resolve(ModelFiles.TOKENIZER));
      AtomicFiles.writeJson(checkpoint.resolve(IDENTITY), identity);
    } else if (!ModelFiles.in(checkpoint)
        .json(IDENTITY)
        .equals(JsonParser.parseString(identity.toString()))) {
      throw new SummarizerException(
          "%s is from a run with other data or settings (see its %s): repeat that run's command, or"
                  .formatted(checkpoint, IDENTITY)
              + " choose another folder");
    }
  }

  Path checkpoint() {
    return checkpoint;
  }

  /** Returns the tokenizer of the run that is being resumed, or else a new one. */
  JsonObject tokenizer(Supplier<JsonObject> learn) throws IOException {
    if (!Files.exists(checkpoint.resolve(ModelFiles.TOKENIZER))) {
      AtomicFiles.writeJson(checkpoint.resolve(ModelFiles.TOKENIZER), learn.get());
    }
    return ModelFiles.in(checkpoint).json(ModelFiles.TOKENIZER);
  }

  void save(Checkpoint state, ModelConfig config, Map<String, Weight> weights) throws IOException {
    state.write(checkpoint);
    AtomicFiles.write(checkpoint.resolve(ModelFiles.WEIGHTS), f -> Safetensors.write(weights, f));
    AtomicFiles.writeJson(checkpoint.resolve(ModelFiles.CONFIG), config);
  }

  /** Publishes the model that was saved last. */
  void finish() throws IOException {
    for (String name : MODEL_FILES) {
      byte[] content = Files.readAllBytes(checkpoint.resolve(name));
      AtomicFiles.write(root.resolve(name), content);
    }
    Checkpoint.deleteFrom(checkpoint);
    for (String name : MODEL_FILES) {
      Files.delete(checkpoint.resolve(name));
    }
    Files.delete(checkpoint.resolve(IDENTITY));
    // Fails, and is meant to, if the user has put files of their own there.
    var unused = checkpoint.toFile().delete();
  }
}

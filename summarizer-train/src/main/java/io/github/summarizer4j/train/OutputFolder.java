package io.github.summarizer4j.train;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.models.pointer.ModelConfig;
import io.github.summarizer4j.internal.weights.AtomicFiles;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.Safetensors;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.train.Loop.Snapshot;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Where a run writes. Until it ends, everything is in {@code checkpoint/}, which also loads as a
 * model; then the model is written beside that, and the checkpoint is removed.
 */
final class OutputFolder implements Closeable {
  static final String IDENTITY = "run.json";

  /** A part of the identity that the checkpoints of earlier releases lack. */
  static final String PARTNERS = "partners";

  private static final String LOCK = "run.lock";
  static final String PAGE = "training.html";

  /** One of these is written last, so that a folder which has it has a whole model. */
  private static final List<String> CONFIGURATIONS =
      List.of(ModelFiles.CONFIG, ModelFiles.ADAPTER_CONFIG);

  private final List<String> modelFiles;
  private final JsonObject identity;
  private final Path root;
  private final Path checkpoint;
  private final FileChannel lock;

  /** Claims the folder for a run, unless that would overwrite a model or another run's work. */
  OutputFolder(Path root, JsonObject identity, List<String> modelFiles) throws IOException {
    this.identity = identity;
    this.modelFiles = modelFiles;
    this.root = root;
    checkpoint = checkpointOf(root);
    boolean resuming = Checkpoint.existsIn(checkpoint);
    if (Files.exists(root) && !Files.isDirectory(root)) {
      throw new SummarizerException(root + " is a file, and a model needs a folder");
    }
    refuseAny(root, CONFIGURATIONS);
    refuseAny(root, resuming ? List.of() : modelFiles);
    if (!Files.exists(checkpoint.resolve(IDENTITY))) {
      refuseAny(checkpoint, modelFiles);
    } else if (!ModelFiles.in(checkpoint).json(IDENTITY).has("recipe")) {
      throw new SummarizerException(checkpoint + " is another program's: choose another folder");
    }
    Files.createDirectories(checkpoint);
    lock = FileChannel.open(checkpoint.resolve(LOCK), CREATE, WRITE);
    try {
      claim(resuming);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  static Path checkpointOf(Path root) {
    return root.resolve("checkpoint");
  }

  Path checkpoint() {
    return checkpoint;
  }

  JsonObject identity() {
    return identity;
  }

  /** Returns a JSON file of the run that is being resumed, or else makes and saves it. */
  JsonObject keep(String name, Supplier<JsonObject> make) throws IOException {
    if (!Files.exists(checkpoint.resolve(name))) {
      save(name, make.get());
    }
    return ModelFiles.in(checkpoint).json(name);
  }

  void save(Snapshot snapshot, String name, Map<String, Weight> weights) throws IOException {
    snapshot.checkpoint().write(checkpoint);
    AtomicFiles.write(checkpoint.resolve(name), file -> Safetensors.write(weights, file));
    saveText(PAGE, snapshot.page());
  }

  void save(String name, Object json) throws IOException {
    saveText(name, ModelConfig.JSON.toJson(json) + "\n");
  }

  void saveText(String name, String text) throws IOException {
    AtomicFiles.write(checkpoint.resolve(name), text.getBytes(StandardCharsets.UTF_8));
  }

  /** Publishes the model that was saved last. */
  void finish() throws IOException {
    for (String name : modelFiles) {
      if (Files.exists(root.resolve(name))) {
        throw new SummarizerException(
            "%s appeared during the run: move it, and repeat the command. The model is safe in %s"
                .formatted(root.resolve(name), checkpoint));
      }
    }
    for (String name : modelFiles) {
      AtomicFiles.copy(checkpoint.resolve(name), root.resolve(name));
    }
    Checkpoint.deleteFrom(checkpoint);
    deleteModelFiles();
    Files.delete(checkpoint.resolve(IDENTITY));
    close();
    Files.delete(checkpoint.resolve(LOCK));
    // Fails, and is meant to, if the user has put files of their own there.
    var unused = checkpoint.toFile().delete();
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  private void claim(boolean resuming) throws IOException {
    if (!takeLock()) {
      throw new SummarizerException("Another run is training into " + root);
    }
    AtomicFiles.deleteDrafts(root);
    AtomicFiles.deleteDrafts(checkpoint);
    if (!resuming) {
      deleteModelFiles();
      save(IDENTITY, identity);
    } else if (!isOfThisRun(ModelFiles.in(checkpoint).json(IDENTITY))) {
      throw new SummarizerException(
          "%s is from a run with other data or settings (see its %s): repeat that run's command, or"
                  .formatted(checkpoint, IDENTITY)
              + " choose another folder");
    } else {
      deleteUnfinishedCopy();
    }
  }

  private boolean isOfThisRun(JsonObject stored) {
    JsonObject own = JsonParser.parseString(identity.toString()).getAsJsonObject();
    if (!stored.has(PARTNERS)) {
      own.remove(PARTNERS);
    }
    return stored.equals(own);
  }

  /** Removes what a killed {@link #finish} had copied, and nothing of the user's. */
  private void deleteUnfinishedCopy() throws IOException {
    for (String name : modelFiles) {
      Path copy = root.resolve(name);
      Path original = checkpoint.resolve(name);
      if (Files.exists(copy) && Files.exists(original) && Files.mismatch(copy, original) < 0) {
        Files.delete(copy);
      }
    }
    refuseAny(root, modelFiles);
  }

  private boolean takeLock() throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }

  private void deleteModelFiles() throws IOException {
    for (String name : modelFiles) {
      Files.deleteIfExists(checkpoint.resolve(name));
    }
  }

  private static void refuseAny(Path folder, List<String> names) {
    for (String name : names) {
      if (Files.exists(folder.resolve(name))) {
        throw new SummarizerException(
            "%s already holds a model (%s): choose another folder".formatted(folder, name));
      }
    }
  }
}

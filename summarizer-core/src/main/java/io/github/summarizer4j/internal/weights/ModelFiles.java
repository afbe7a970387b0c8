package io.github.summarizer4j.internal.weights;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import io.github.summarizer4j.SummarizerException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The files of one model, in a folder or on the class path. {@code toString} says where. */
public interface ModelFiles {
  String CONFIG = "config.json";
  String TOKENIZER = "tokenizer.json";
  String WEIGHTS = "model.safetensors";
  String VOCABULARY = "vocab.json";
  String MERGES = "merges.txt";
  String TOKENIZER_CONFIG = "tokenizer_config.json";
  String SHARD_INDEX = WEIGHTS + ".index.json";
  String GENERATION_CONFIG = "generation_config.json";
  String ADAPTER_CONFIG = "adapter_config.json";
  String ADAPTER_WEIGHTS = "adapter_model.safetensors";

  /** Says how a checkpoint that this library fine-tuned is used. A configuration may name it. */
  String TUNING = "summarizer4j.json";

  static ModelFiles in(Path folder) {
    return new FolderFiles(folder);
  }

  /** Never maps a file, however large: Windows will not replace one that is mapped. */
  static ModelFiles toBeReplacedIn(Path folder) {
    return new FolderFiles(folder, Long.MAX_VALUE);
  }

  /** The news model inside this jar. */
  static ModelFiles bundled() {
    return new BundledFiles(BundledFiles.NEWS, "the bundled model");
  }

  /** The adapter inside this jar. */
  static ModelFiles generalAdapter() {
    return new BundledFiles("general/", "the general adapter");
  }

  default boolean isBundled() {
    return false;
  }

  /** These files, and for any that they lack, those of a base. */
  default ModelFiles over(ModelFiles base) {
    return new LayeredFiles(this, base);
  }

  /** Whether this is an adapter without the checkpoint that it changes. */
  default boolean needsBase() {
    return has(ADAPTER_CONFIG) && !(has(CONFIG) && (has(WEIGHTS) || has(SHARD_INDEX)));
  }

  boolean has(String name);

  long size(String name) throws IOException;

  /** Returns part of a file, read-only, and mapped into memory where that is possible. */
  ByteBuffer read(String name, long offset, long length) throws IOException;

  /** Where a file really lies, if it lies on a disk. */
  default Optional<Path> realPath(String name) throws IOException {
    return Optional.empty();
  }

  default String text(String name) {
    try {
      return StandardCharsets.UTF_8.decode(read(name, 0, size(name))).toString();
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** Reads a file that holds one JSON object. */
  default JsonObject json(String name) {
    try {
      return JsonParser.parseString(text(name)).getAsJsonObject();
    } catch (JsonParseException | IllegalStateException e) {
      throw unreadable(name, e);
    }
  }

  /** Reads a file of this library's own, unless its format is later than {@code latest}. */
  default <T> T versioned(String name, int latest, Function<JsonObject, T> reader) {
    JsonObject json = json(name);
    int version;
    try {
      version = Objects.requireNonNull(json.get("format_version"), "no format_version").getAsInt();
      if (version <= latest) {
        return reader.apply(json);
      }
    } catch (RuntimeException e) {
      throw unreadable(name, e.getCause() instanceof Exception cause ? cause : e);
    }
    throw new SummarizerException(
        "Upgrade summarizer4j: %s has format version %d, and this release reads up to %d"
            .formatted(this, version, latest));
  }

  /** The error for a file that is missing or damaged. */
  default SummarizerException unreadable(String name, Exception cause) {
    String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    String problem = has(name) ? " is damaged or unreadable: " + reason : " is missing";
    return new SummarizerException(name + " of " + this + problem, cause);
  }
}

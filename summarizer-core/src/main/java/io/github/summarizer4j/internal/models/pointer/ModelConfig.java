package io.github.summarizer4j.internal.models.pointer;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.util.Objects;

/**
 * The {@code config.json} of a model that this library trained.
 *
 * @param provenance how the model was made: data digests, settings, seed and scores
 */
public record ModelConfig(
    String modelType,
    int formatVersion,
    NetworkConfig network,
    SearchConfig search,
    JsonObject provenance) {
  public static final String MODEL_TYPE = "summarizer4j";
  public static final int FORMAT_VERSION = 1;

  /** Spells names as Hugging Face's files do. */
  public static final Gson JSON =
      new GsonBuilder()
          .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
          .setPrettyPrinting()
          .disableHtmlEscaping()
          .registerTypeHierarchyAdapter(Enum.class, new EnumNames())
          .create();

  public ModelConfig {
    Objects.requireNonNull(network, "it has no network");
    Objects.requireNonNull(search, "it has no search settings");
  }

  public ModelConfig(NetworkConfig network, SearchConfig search, JsonObject provenance) {
    this(MODEL_TYPE, FORMAT_VERSION, network, search, provenance);
  }

  public static ModelConfig read(ModelFiles files) {
    return files.versioned(
        ModelFiles.CONFIG, FORMAT_VERSION, it -> JSON.fromJson(it, ModelConfig.class));
  }
}

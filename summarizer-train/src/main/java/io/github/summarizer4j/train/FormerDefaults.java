package io.github.summarizer4j.train;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import io.github.summarizer4j.internal.models.pointer.ModelConfig;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Lets the same command resume a checkpoint from before its preset's defaults changed. */
final class FormerDefaults {
  private static final Map<String, Map<String, String>> BY_PRESET =
      Map.of(
          "transformer",
          Map.of("learning_rate", "0.003", "network.dropout", "0.1"),
          Presets.FINE_TUNE,
          Map.of("min_copied_share", "0.3"));

  private FormerDefaults() {}

  /** The recipe with the user's changes: over the former defaults if {@code output} has those. */
  static Recipe recipe(
      String preset,
      Map<String, String> changes,
      Path output,
      Function<Map<String, String>, Recipe> changed) {
    Recipe current = changed.apply(changes);
    Path checkpoint = OutputFolder.checkpointOf(output);
    if (!Checkpoint.existsIn(checkpoint)) {
      return current;
    }
    Map<String, String> settings = new HashMap<>(BY_PRESET.getOrDefault(preset, Map.of()));
    settings.putAll(changes);
    Recipe former = changed.apply(settings);
    JsonElement saved = ModelFiles.in(checkpoint).json(OutputFolder.IDENTITY).get("recipe");
    return JsonParser.parseString(ModelConfig.JSON.toJson(former)).equals(saved) ? former : current;
  }
}

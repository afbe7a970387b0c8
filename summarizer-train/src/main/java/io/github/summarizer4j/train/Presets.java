package io.github.summarizer4j.train;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.models.pointer.ModelConfig;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Reads recipes from the JSON files under {@code presets/}. Each file holds what differs from the
 * one that it {@code extends}, or else from the defaults; its {@code paper} holds what the
 * published settings change in turn.
 */
final class Presets {
  static final List<String> NAMES =
      List.of(
          "news",
          "cosine-pagerank",
          "cosine-graph",
          "pagerank-scores",
          "pagerank-coverage",
          "pagerank-covloss",
          "pointer-generator",
          "transformer");

  static final String FINE_TUNE = "fine-tune";

  private static final String DEFAULTS = "defaults";

  private Presets() {}

  /** Reads a preset, and changes the settings named by paths such as {@code network.hidden}. */
  static Recipe recipe(String name, boolean paperSettings, Map<String, String> changes) {
    if (!NAMES.contains(name)) {
      throw new SummarizerException(
          "There is no preset '" + name + "'. Presets: " + String.join(", ", NAMES));
    }
    JsonObject json = withAncestors(name);
    if (paperSettings) {
      if (!(json.get("paper") instanceof JsonObject paper)) {
        throw new SummarizerException("The preset " + name + " has no published settings");
      }
      merge(json, paper);
    }
    return Settings.changed(json, changes, Recipe.class);
  }

  /** Keeps a trained model's network and search settings. */
  static Recipe fineTuning(ModelConfig base, Map<String, String> changes) {
    JsonObject json = merge(file(DEFAULTS), ModelConfig.JSON.toJsonTree(base).getAsJsonObject());
    return Settings.changed(merge(json, file(FINE_TUNE)), changes, Recipe.class);
  }

  private static JsonObject withAncestors(String name) {
    JsonObject json = file(name);
    JsonElement parent = json.get("extends");
    return merge(parent == null ? file(DEFAULTS) : withAncestors(parent.getAsString()), json);
  }

  private static JsonObject merge(JsonObject into, JsonObject changes) {
    changes
        .asMap()
        .forEach(
            (key, value) ->
                into.add(
                    key,
                    into.get(key) instanceof JsonObject old && value instanceof JsonObject more
                        ? merge(old, more)
                        : value));
    return into;
  }

  private static JsonObject file(String name) {
    try (InputStream json = Presets.class.getResourceAsStream("presets/" + name + ".json")) {
      byte[] bytes = Objects.requireNonNull(json, name).readAllBytes();
      return JsonParser.parseString(new String(bytes, StandardCharsets.UTF_8)).getAsJsonObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

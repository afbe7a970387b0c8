package io.github.summarizer4j.train;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.network.NetworkConfig;
import io.github.summarizer4j.pointer.ModelConfig;
import io.github.summarizer4j.pointer.SearchConfig;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/**
 * A network and how to train it. Each preset is a JSON file of this form.
 *
 * @param search its lengths are replaced by those of the training summaries
 * @param minLengthQuantile the share of the training summaries below the model's minimum length
 */
record Recipe(
    NetworkConfig network,
    SearchConfig search,
    int maxTargetTokens,
    double minLengthQuantile,
    int batchSize,
    float learningRate,
    int warmupSteps,
    float weightDecay,
    float maxGradientNorm) {

  /** Reads a preset, and changes the settings named by paths such as {@code network.hidden}. */
  static Recipe of(String preset, Map<String, String> changes) {
    JsonObject json = preset(preset);
    try {
      changes.forEach((path, value) -> change(json, path, path, JsonParser.parseString(value)));
      return ModelConfig.JSON.fromJson(json, Recipe.class);
    } catch (JsonParseException e) {
      throw new SummarizerException("A setting has the wrong type: " + changes, e);
    }
  }

  /** Warms up, holds for half the budget, then falls linearly. */
  float rate(long step, double done) {
    return learningRate
        * (float) Math.min(step / (double) warmupSteps, Math.min(1, 2.02 - 2 * done));
  }

  private static JsonObject preset(String name) {
    try (InputStream json = Recipe.class.getResourceAsStream("presets/" + name + ".json")) {
      if (json == null) {
        throw new SummarizerException("There is no preset '" + name + "'. Presets: news");
      }
      return JsonParser.parseString(new String(json.readAllBytes(), StandardCharsets.UTF_8))
          .getAsJsonObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void change(JsonObject json, String path, String rest, JsonElement value) {
    String[] parts = rest.split("\\.", 2);
    if (!json.has(parts[0]) || json.get(parts[0]).isJsonObject() != (parts.length > 1)) {
      throw new SummarizerException("There is no setting '" + path + "' among " + json.keySet());
    }
    if (parts.length > 1) {
      change(json.getAsJsonObject(parts[0]), path, parts[1], value);
    } else {
      json.add(parts[0], value);
    }
  }
}

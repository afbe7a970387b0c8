package io.github.summarizer4j.train;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.models.pointer.ModelConfig;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Objects;

/** Changes a recipe's settings, which a user names by paths such as {@code network.hidden}. */
final class Settings {
  private Settings() {}

  static <R> R changed(JsonObject preset, Map<String, String> changes, Class<R> type) {
    // There and back, so that settings which the preset leaves at their defaults can be named too.
    R unchanged = ModelConfig.JSON.fromJson(preset, type);
    JsonObject json = ModelConfig.JSON.toJsonTree(unchanged).getAsJsonObject();
    changes.forEach((path, value) -> change(json, path, path, value));
    try {
      return ModelConfig.JSON.fromJson(json, type);
    } catch (RuntimeException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw new SummarizerException(
          "Cannot use the settings " + changes + ": " + cause.getMessage(), e);
    }
  }

  private static void change(JsonObject json, String path, String rest, String value) {
    String[] parts = rest.split("\\.", 2);
    if (!json.has(parts[0]) || json.get(parts[0]).isJsonObject() != (parts.length > 1)) {
      throw new SummarizerException("There is no setting '" + path + "' among " + json.keySet());
    }
    if (parts.length > 1) {
      change(json.getAsJsonObject(parts[0]), path, parts[1], value);
      return;
    }
    JsonPrimitive old = json.getAsJsonPrimitive(parts[0]);
    try {
      if (old.isBoolean() && !value.matches("true|false")) {
        throw new SummarizerException(path + " must be true or false, but is " + value);
      }
      if (old.isNumber() && isWhole(old.getAsNumber()) && !value.matches("-?\\d{1,9}")) {
        throw new SummarizerException(path + " must be a number, and whole, but is " + value);
      }
      json.add(
          parts[0],
          old.isNumber() ? new JsonPrimitive(new BigDecimal(value)) : new JsonPrimitive(value));
    } catch (NumberFormatException e) {
      throw new SummarizerException(path + " must be a number, but is " + value, e);
    }
  }

  private static boolean isWhole(Number number) {
    return number instanceof Integer || number instanceof Long;
  }
}

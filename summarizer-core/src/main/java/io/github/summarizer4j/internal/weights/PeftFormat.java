package io.github.summarizer4j.internal.weights;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.spi.ModelRequest;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** LoRA adapters as Hugging Face's PEFT library saves them. */
public final class PeftFormat {
  private static final String PREFIX = "base_model.model.";

  /** A model with a head keeps its body under this name, which a bare checkpoint leaves out. */
  private static final String BODY = "model.";

  /** A checkpoint that ties its output table to its embeddings may not store it. */
  private static final String HEAD = "lm_head.weight";

  private static final String DOWN = ".lora_A.weight";
  private static final String UP = ".lora_B.weight";
  private static final String NORMS = ".lora_magnitude_vector";
  private static final Gson JSON =
      new GsonBuilder()
          .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
          .create();

  /**
   * The part of {@code adapter_config.json} that bears on the weights.
   *
   * @param baseModelNameOrPath a hub id or a folder
   * @param alphaPattern the alpha of the modules whose names end in a pattern
   */
  public record Settings(
      String peftType,
      @Nullable String baseModelNameOrPath,
      @Nullable String revision,
      float loraAlpha,
      boolean useRslora,
      @Nullable Map<String, Float> alphaPattern) {
    /** Empty if the adapter names none. */
    public String base() {
      return Objects.requireNonNullElse(baseModelNameOrPath, "");
    }

    public String baseRevision() {
      return Objects.requireNonNullElse(revision, ModelRequest.DEFAULT_REVISION);
    }

    private float scale(String module, int rank) {
      float alpha =
          Objects.requireNonNullElse(alphaPattern, Map.<String, Float>of()).entrySet().stream()
              .filter(it -> module.matches("(.*\\.)?(" + it.getKey() + ")"))
              .map(Map.Entry::getValue)
              .findFirst()
              .orElse(loraAlpha);
      return alpha / (useRslora ? (float) Math.sqrt(rank) : rank);
    }
  }

  private PeftFormat() {}

  /** Refuses an adapter that cannot be merged into the weights of its base. */
  public static Settings settings(ModelFiles files) {
    JsonObject json = files.json(ModelFiles.ADAPTER_CONFIG);
    refuseUnless(files, json, "peft_type", "\"LORA\"");
    // The others take their first values out of the base, and change it.
    refuseUnless(files, json, "init_lora_weights", "null|true|false|\"(gaussian|eva|orthogonal)\"");
    Stream.of("layer_replication", "alora_invocation_tokens", "fan_in_fan_out", "use_qalora")
        .forEach(key -> refuseUnless(files, json, key, "null|false"));
    refuseUnless(files, json, "lora_alpha", "[\\d.]+");
    try {
      return JSON.fromJson(json, Settings.class);
    } catch (RuntimeException e) {
      throw files.unreadable(ModelFiles.ADAPTER_CONFIG, e);
    }
  }

  /** Reads an adapter, and checks that each of its tensors has a place in the base. */
  public static Adapter read(ModelFiles files, Weights base) {
    Settings settings = settings(files);
    Map<String, Weight> stored = Safetensors.read(files, ModelFiles.ADAPTER_WEIGHTS);
    Map<String, Weight> rest = new TreeMap<>();
    stored.forEach((key, weight) -> rest.put(key.replace(PREFIX, ""), weight));
    Map<String, LowRankUpdate> updates = new TreeMap<>();
    for (String key : List.copyOf(rest.keySet())) {
      String module = key.replace(DOWN, "");
      if (key.endsWith(DOWN) && rest.containsKey(module + UP)) {
        Weight down = Objects.requireNonNull(rest.remove(key));
        LowRankUpdate update =
            new LowRankUpdate(
                down,
                Objects.requireNonNull(rest.remove(module + UP)),
                settings.scale(module, down.shape().get(0)),
                rest.remove(module + NORMS));
        rest.remove(module + ".base_layer.weight"); // PEFT saves a table beside its update.
        updates.put(place(module + ".weight", update::fits, files, base), update);
      }
    }
    Map<String, Weight> replaced = new TreeMap<>();
    rest.forEach(
        (key, weight) -> {
          String name = key.replace(".base_layer.", ".");
          Predicate<Weight> fits = old -> old.shape().equals(weight.shape());
          replaced.put(name.equals(HEAD) ? name : place(name, fits, files, base), weight);
        });
    if (stored.isEmpty()) {
      throw files.unreadable(ModelFiles.ADAPTER_WEIGHTS, new IOException("it holds no weights"));
    }
    return new Adapter(updates, replaced);
  }

  /** The tensors of {@code adapter_model.safetensors}. */
  public static Map<String, Weight> tensors(Map<String, LowRankUpdate> updates) {
    Map<String, Weight> tensors = new TreeMap<>();
    updates.forEach(
        (matrix, update) -> {
          tensors.put(PREFIX + module(matrix) + DOWN, update.down());
          tensors.put(PREFIX + module(matrix) + UP, update.up());
        });
    return tensors;
  }

  /** The {@code adapter_config.json} for updates that share a rank and a scale. */
  public static JsonObject config(
      Map<String, LowRankUpdate> updates, String base, @Nullable String commit, boolean encodes) {
    LowRankUpdate any = updates.values().iterator().next();
    JsonObject config = new JsonObject();
    config.addProperty("peft_type", "LORA");
    config.addProperty("task_type", encodes ? "SEQ_2_SEQ_LM" : "CAUSAL_LM");
    config.addProperty("base_model_name_or_path", base);
    config.addProperty("revision", commit);
    config.addProperty("r", any.rank());
    config.addProperty("lora_alpha", Math.round(any.scale() * any.rank()));
    config.addProperty("inference_mode", true);
    config.add(
        "target_modules",
        JSON.toJsonTree(updates.keySet().stream().map(PeftFormat::module).sorted().toList()));
    return config;
  }

  /** T5, whose layers are blocks, has no body of its own. */
  private static String module(String matrix) {
    boolean bare = !matrix.startsWith(BODY) && !matrix.contains(".block.");
    return (bare ? BODY : "") + matrix.replaceFirst("\\.weight$", "");
  }

  /** Returns the base's own name for a weight. */
  private static String place(String name, Predicate<Weight> fits, ModelFiles files, Weights base) {
    String own =
        base.byName().containsKey(name) ? name : name.replaceFirst("^" + Pattern.quote(BODY), "");
    Weight weight = base.byName().get(own);
    if (weight == null || !fits.test(weight)) {
      throw new SummarizerException(
          "Cannot run %s: its adapter changes %s, which its base %s"
              .formatted(files, name, weight == null ? "does not store" : "has in another shape"));
    }
    return own;
  }

  private static void refuseUnless(ModelFiles files, JsonObject json, String key, String allowed) {
    if (!String.valueOf(json.get(key)).matches(allowed)) {
      throw new SummarizerException(
          "Cannot run %s: only LoRA adapters that can be merged are supported, and it has %s = %s"
              .formatted(files, key, json.get(key)));
    }
  }
}

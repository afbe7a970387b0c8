package io.github.summarizer4j.internal.tokens;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.hubspot.jinjava.Jinjava;
import com.hubspot.jinjava.JinjavaConfig;
import com.hubspot.jinjava.LegacyOverrides;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import java.util.UUID;
import java.util.function.UnaryOperator;

/**
 * Lays out a system message and a user's message as a chat model expects them. The Jinja template
 * runs once, on stand-ins, so it never sees a user's text. Its special tokens are then renamed, in
 * the layout and in the tokenizer, to names that no text can guess: those in a user's text stay
 * text.
 */
public final class ChatTemplate {
  public static final String FILE = "chat_template.jinja";

  private static final String SYSTEM = "\uE000";
  private static final String USER = "\uE001";
  private static final String REFUSED = "\uE002";

  /** The functions that Hugging Face gives a template. */
  private static final String PRELUDE =
      "{% macro raise_exception(message) %}"
          + REFUSED
          + "{% endmacro %}"
          + "{% macro strftime_now(format) %}{{ now_millis|datetimeformat(format, zone, 'en') }}{% endmacro %}";

  /** Patterns of what Jinjava does not read, and its own words for them. */
  private static final Map<String, String> IDIOMS =
      Map.of(
          "\\[::-1]",
          "|reverse",
          "\\.(starts|ends)with\\(",
          ".$1With(",
          "(?<=\\w=)(\\w+\\|length - \\d+)",
          "($1)");

  private static final int MOST_CHARACTERS = 100_000;

  static {
    // Jinjava has no module name to require: Gradle leaves it on the class path, and others do not.
    try {
      ChatTemplate.class
          .getModule()
          .addReads(Class.forName("com.hubspot.jinjava.Jinjava").getModule());
    } catch (ClassNotFoundException e) {
      throw new LinkageError("A chat model needs com.hubspot.jinjava:jinjava", e);
    }
  }

  private final JsonObject definition;
  private final String layout;

  /** Takes the content of the model's {@code tokenizer.json}. */
  public ChatTemplate(ModelFiles files, JsonObject tokenizer) {
    JsonObject config =
        files.has(ModelFiles.TOKENIZER_CONFIG)
            ? files.json(ModelFiles.TOKENIZER_CONFIG)
            : new JsonObject();
    String template = template(files, config);
    // The spaces show whether the template trims a message.
    String rendered =
        render(
            files,
            template,
            config,
            List.of(message("system", SYSTEM + " "), message("user", USER + " ")));
    if (rendered.contains(REFUSED) || !rendered.contains(SYSTEM)) {
      rendered =
          render(files, template, config, List.of(message("user", SYSTEM + " \n\n" + USER + " ")));
    }
    if (rendered.contains(REFUSED) || !rendered.contains(SYSTEM) || !rendered.contains(USER)) {
      throw new SummarizerException(
          "The chat template of " + files + " takes no message from a user");
    }
    definition = tokenizer.deepCopy();
    layout = renameSpecialTokens(rendered);
  }

  /** The tokenizer that reads what {@link #around} lays out. */
  public JsonObject definition() {
    return definition;
  }

  /** The prompt around a text, with which the user's message opens. */
  public Prompt around(String system, String after) {
    boolean trims = !layout.contains(USER + " ");
    String[] halves = layout.split(USER + " ?", 2);
    UnaryOperator<String> withSystem =
        half ->
            half.contains(SYSTEM + " ")
                ? half.replace(SYSTEM + " ", system)
                : half.replace(SYSTEM, system.strip());
    return new Prompt(withSystem.apply(halves[0]), after + withSystem.apply(halves[1]), trims);
  }

  private String renameSpecialTokens(String rendered) {
    String secret = UUID.randomUUID().toString();
    String renamed = rendered;
    JsonElement vocabulary = definition.getAsJsonObject("model").get("vocab");
    for (JsonElement element : definition.getAsJsonArray("added_tokens")) {
      JsonObject token = element.getAsJsonObject();
      String content = token.get("content").getAsString();
      if (token.get("special").getAsBoolean() && rendered.contains(content)) {
        String name = "<" + token.get("id") + secret + ">";
        renamed = renamed.replace(content, name);
        token.addProperty("content", name);
        token.addProperty("special", false);
        if (vocabulary instanceof JsonObject ids && ids.has(content)) {
          ids.add(name, ids.remove(content));
        }
      }
    }
    return renamed;
  }

  private static String template(ModelFiles files, JsonObject config) {
    if (files.has(FILE)) {
      return files.text(FILE);
    }
    JsonElement stated = config.get("chat_template");
    if (stated instanceof JsonArray named) {
      stated =
          named.asList().stream()
              .map(JsonElement::getAsJsonObject)
              .filter(it -> it.get("name").getAsString().equals("default"))
              .map(it -> it.get("template"))
              .findFirst()
              .orElse(null);
    }
    if (!(stated instanceof JsonPrimitive text)) {
      throw new SummarizerException(
          "Cannot run "
              + files
              + ": it has no chat template. Name a model that was tuned to follow instructions");
    }
    return text.getAsString();
  }

  private static String render(
      ModelFiles files, String template, JsonObject config, List<Map<String, String>> messages) {
    Map<String, Object> variables =
        new HashMap<>(
            Map.of(
                "messages",
                messages,
                "add_generation_prompt",
                true,
                "enable_thinking",
                false,
                "strftime_now",
                true,
                "now_millis",
                System.currentTimeMillis(),
                "zone",
                TimeZone.getDefault().getID()));
    for (String name : List.of("bos_token", "eos_token")) {
      JsonElement token =
          config.get(name) instanceof JsonObject described
              ? described.get("content")
              : config.get(name);
      variables.put(name, token instanceof JsonPrimitive text ? text.getAsString() : "");
    }
    // Jinja drops a template's last line break.
    String source = template.replaceFirst("\\r?\\n\\z", "");
    for (Map.Entry<String, String> idiom : IDIOMS.entrySet()) {
      source = source.replaceAll(idiom.getKey(), idiom.getValue());
    }
    LegacyOverrides asPython =
        LegacyOverrides.newBuilder()
            .withUseNaturalOperatorPrecedence(true)
            .withParseWhitespaceControlStrictly(true)
            .withEvaluateMapKeys(true)
            .withIterateOverMapKeys(true)
            .withAllowAdjacentTextNodes(true)
            .withUseTrimmingForNotesAndExpressions(true)
            .build();
    Jinjava jinja =
        new Jinjava(
            JinjavaConfig.newBuilder()
                .withTrimBlocks(true)
                .withLstripBlocks(true)
                .withNestedInterpretationEnabled(false)
                .withKeepTrailingNewline(true)
                .withLegacyOverrides(asPython)
                .withMaxOutputSize(MOST_CHARACTERS)
                .build());
    jinja.setResourceLocator(
        (name, encoding, interpreter) -> {
          throw new IOException("a chat template may not include " + name);
        });
    try {
      return jinja.render(PRELUDE + source, variables);
    } catch (RuntimeException e) {
      throw new SummarizerException(
          "Cannot run the chat template of " + files + ": " + e.getMessage(), e);
    }
  }

  private static Map<String, String> message(String role, String content) {
    return Map.of("role", role, "content", content);
  }
}

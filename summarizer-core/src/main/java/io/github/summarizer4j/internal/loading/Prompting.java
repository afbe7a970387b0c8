package io.github.summarizer4j.internal.loading;

import com.google.gson.JsonObject;
import io.github.summarizer4j.internal.generation.Usage;
import io.github.summarizer4j.internal.models.Decoder;
import io.github.summarizer4j.internal.models.Encoder;
import io.github.summarizer4j.internal.models.Families;
import io.github.summarizer4j.internal.tokens.ChatTemplate;
import io.github.summarizer4j.internal.tokens.Pieces;
import io.github.summarizer4j.internal.tokens.Template;
import io.github.summarizer4j.internal.tokens.Tokenizer;
import io.github.summarizer4j.internal.tokens.TokenizerFiles;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.writing.PromptEncoder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a Transformer is used, and how a text reaches it: the same in training and afterwards. */
public record Prompting(Usage usage, PromptEncoder encoder) implements AutoCloseable {
  /** Bounds the cache of a prompt, which takes 0.4 MB a token in SmolLM2-1.7B. */
  private static final int MOST_CHAT_TOKENS = 8192;

  /** For training, which gives the model a {@code tuning} that its files lack. */
  public static Prompting of(ModelFiles files, Decoder family, @Nullable Tuning tuning) {
    JsonObject definition = TokenizerFiles.definition(files);
    Pieces pieces = ModelLoader.pieces(files, definition, family.vocabulary());
    return of(files, family, definition, pieces, tuning, /* exact= */ false);
  }

  /** Takes the content of the model's {@code tokenizer.json}. */
  static Prompting of(
      ModelFiles files,
      Decoder family,
      JsonObject definition,
      Pieces pieces,
      @Nullable Tuning tuning,
      boolean exact) {
    CheckpointUsage stated = new CheckpointUsage(files, family, pieces, exact);
    int tunedTokens = tuning == null ? Integer.MAX_VALUE : tuning.sourceTokens();
    if (family instanceof Encoder reader) {
      Usage own = stated.read();
      Usage usage =
          tuning != null
              ? TunedUsage.of(own, tuning, TunedUsage.prefix(tuning))
              : files.has(ModelFiles.ADAPTER_CONFIG) && !exact ? TunedUsage.ofForeign(own) : own;
      Template template =
          Template.of(definition)
              .orElseGet(
                  () ->
                      new Template(
                          Families.config(files).integer("bos_token_id").stream().toList(),
                          List.of(usage.onNews().marks().stop())));
      int limit = Math.min(reader.maxSourceTokens(), tunedTokens);
      return new Prompting(
          usage,
          new PromptEncoder(
              new Tokenizer(definition), pieces.size(), template, usage.prompt(), limit, exact));
    }
    ChatTemplate chat = new ChatTemplate(files, definition);
    Usage own = stated.ofChat(chat);
    Usage usage =
        tuning == null
            ? own
            : TunedUsage.of(own, tuning, options -> chat.around(tuning.prompt(), ""));
    // The template brings its own special tokens, and the engine lays a chat's text out in lines.
    int limit =
        Math.min(family.maxTargetTokens(), MOST_CHAT_TOKENS)
            - Math.min(own.onNews().lengths().max(), family.maxTargetTokens() / 2);
    return new Prompting(
        usage,
        new PromptEncoder(
            new Tokenizer(chat.definition()),
            pieces.size(),
            new Template(List.of(), List.of()),
            usage.prompt(),
            Math.min(limit, tunedTokens),
            /* verbatim= */ exact || tuning == null));
  }

  @Override
  public void close() {
    encoder.tokenizer().close();
  }
}

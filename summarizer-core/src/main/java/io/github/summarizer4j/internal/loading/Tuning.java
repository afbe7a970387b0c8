package io.github.summarizer4j.internal.loading;

import com.google.gson.JsonObject;
import io.github.summarizer4j.internal.models.pointer.ModelConfig;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The {@code summarizer4j.json} of a checkpoint that this library fine-tuned: how it read in
 * training, and how its summaries were written.
 *
 * @param base the {@linkplain Weights#fingerprint fingerprint} of the weights that it started from
 * @param prompt stands before each text, or is a chat model's system message
 * @param sourceTokens the most that it reads, with the prompt
 * @param provenance how it was made: data digests, settings, seed and scores
 */
public record Tuning(
    int formatVersion,
    String base,
    String prompt,
    int sourceTokens,
    Writing writing,
    JsonObject provenance) {
  public static final int FORMAT_VERSION = 1;

  /** In place of a prompt: each call is worded by {@link GeneralPrompts}. */
  public static final String GENERAL_PROMPTS = "@general";

  /**
   * How the training summaries were written.
   *
   * @param ownWords those that they often have without their source, which grounding must allow
   */
  public record Writing(
      int beams, int maxTokens, int usualWords, double tokensPerWord, List<String> ownWords) {

    /** Where the summaries are not known, they may be short or long. */
    public static final Writing UNKNOWN = new Writing(4, 200, 40, 1.35, List.of());

    public Writing {
      ownWords = List.copyOf(ownWords);
      if (Math.min(beams, Math.min(maxTokens, usualWords)) < 1 || tokensPerWord <= 0) {
        throw new IllegalArgumentException("its beams and lengths must be positive");
      }
    }
  }

  public Tuning {
    Objects.requireNonNull(base, "it has no base");
    Objects.requireNonNull(prompt, "it has no prompt");
    Objects.requireNonNull(writing, "it does not say how the model writes");
  }

  public static Optional<Tuning> read(ModelFiles files) {
    return files.has(ModelFiles.TUNING)
        ? Optional.of(
            files.versioned(
                ModelFiles.TUNING,
                FORMAT_VERSION,
                it -> ModelConfig.JSON.fromJson(it, Tuning.class)))
        : Optional.empty();
  }
}

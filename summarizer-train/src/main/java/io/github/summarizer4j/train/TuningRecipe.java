package io.github.summarizer4j.train;

import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.models.Config;
import io.github.summarizer4j.internal.models.pointer.ModelConfig;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.train.internal.corpus.Filters;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How to fine-tune a pretrained checkpoint. docs/training.md explains each setting.
 *
 * @param bf16 whether linear layers multiply in that type, on a processor that is fast at it
 */
record TuningRecipe(
    boolean allWeights,
    Lora lora,
    String prompt,
    int maxSourceTokens,
    int maxTargetTokens,
    Filters filters,
    int batchSize,
    float epochs,
    float learningRate,
    int warmupSteps,
    int patience,
    boolean bf16,
    int beams) {

  private static final String ATTENTION = "[qkvo]|[qkvo]_proj|out_proj";
  private static final String NO_LAYERS = ".*(embed_\\w+|shared|lm_head|_bias)";

  /** Updates of a rank, scaled by alpha / rank, for the layers whose names end in a pattern. */
  record Lora(int rank, int alpha, String modules) {
    float scale() {
      return alpha / (float) rank;
    }

    boolean adapts(String name, Weight weight) {
      String module = name.replaceFirst("\\.weight$", "");
      return weight.shape().size() == 2
          && module.matches("(.*\\.)?(" + modules + ")")
          && !module.matches(NO_LAYERS);
    }
  }

  TuningRecipe {
    Pattern.compile(lora.modules());
    if (DoubleStream.of(
                lora.rank(), lora.alpha(), batchSize, epochs, learningRate, warmupSteps, beams)
            .anyMatch(value -> value <= 0)
        || Math.min(maxSourceTokens, maxTargetTokens) < 3
        || IntStream.of(patience, filters.minWords(), filters.maxWords()).anyMatch(it -> it < 0)) {
      throw new IllegalArgumentException("a size, rate or limit is too small");
    }
  }

  /**
   * The defaults for a checkpoint, with a user's changes.
   *
   * @param rank that of the adapter which training goes on from, or else the usual one
   */
  static TuningRecipe of(
      Config base, String prompt, int rank, boolean allWeights, Map<String, String> changes) {
    if (changes.keySet().stream().anyMatch(it -> it.startsWith("network."))) {
      throw new SummarizerException(
          "A pretrained checkpoint keeps its network and reads texts uncleaned; max_source_tokens cuts them");
    }
    if (changes.containsKey("all_weights")) {
      throw new SummarizerException("all_weights is no setting: use --all-weights or allWeights()");
    }
    if (allWeights && changes.keySet().stream().anyMatch(it -> it.startsWith("lora."))) {
      throw new SummarizerException(
          "The settings of lora would have no effect, since all weights are trained");
    }
    // T5's weights are larger than other families', and so are the steps that suit them.
    boolean t5 = base.text("model_type").orElse("").endsWith("t5");
    float rate = allWeights ? (t5 ? 3e-4f : 3e-5f) : (t5 ? 1e-3f : 3e-4f);
    TuningRecipe usual =
        new TuningRecipe(
            allWeights,
            new Lora(rank, 2 * rank, ATTENTION),
            prompt,
            /* maxSourceTokens= */ t5 ? 512 : 1024,
            /* maxTargetTokens= */ 256,
            new Filters(true, 0, 0),
            /* batchSize= */ 4,
            /* epochs= */ 2,
            rate,
            /* warmupSteps= */ 10,
            /* patience= */ 2,
            /* bf16= */ true,
            /* beams= */ 4);
    return Settings.changed(
        ModelConfig.JSON.toJsonTree(usual).getAsJsonObject(), changes, TuningRecipe.class);
  }

  /** Steps count from 1. The rate holds for half the budget, and then falls. */
  float rate(long step, double done) {
    return learningRate
        * (float) Math.min(step / (double) warmupSteps, Math.min(1, 2.02 - 2 * done));
  }
}

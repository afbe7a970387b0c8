package io.github.summarizer4j.train;

import com.google.gson.JsonObject;
import io.github.summarizer4j.internal.models.pointer.CommonWords;
import io.github.summarizer4j.internal.models.pointer.ModelConfig;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The training of a pointer network.
 *
 * @param base the model to fine-tune, if any
 */
record PointerJob(String preset, @Nullable BaseModel base, Recipe recipe) implements Job {
  private static final Duration USUAL_TIME = Duration.ofMinutes(50);
  private static final Duration USUAL_TUNING_TIME = Duration.ofMinutes(10);

  @Override
  public JsonObject identity() {
    JsonObject identity = new JsonObject();
    identity.addProperty("preset", preset);
    if (base != null) {
      identity.add("base", base.config().provenance());
    }
    identity.add("recipe", ModelConfig.JSON.toJsonTree(recipe));
    return identity;
  }

  @Override
  public List<String> modelFiles() {
    return List.of(
        ModelFiles.TOKENIZER,
        CommonWords.FILE,
        ModelFiles.WEIGHTS,
        OutputFolder.PAGE,
        ModelFiles.CONFIG);
  }

  @Override
  public Validation train(Plan plan, OutputFolder output, TrainingListener listener)
      throws IOException {
    Duration usual = base == null ? USUAL_TIME : USUAL_TUNING_TIME;
    return new Run(
            this, plan.orElse(new Budget(Long.MAX_VALUE, usual.toSeconds())), output, listener)
        .run();
  }
}

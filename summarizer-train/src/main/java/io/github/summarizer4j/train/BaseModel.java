package io.github.summarizer4j.train;

import com.google.gson.JsonObject;
import io.github.summarizer4j.internal.models.Families;
import io.github.summarizer4j.internal.models.pointer.ModelConfig;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A trained model that fine-tuning starts from. It keeps its vocabulary and its features' scale.
 */
record BaseModel(ModelFiles files, ModelConfig config) {
  /** Whether a model is a pointer network, and no pretrained checkpoint. */
  static boolean isOurs(ModelFiles files) {
    return Families.config(files).text("model_type").equals(Optional.of(ModelConfig.MODEL_TYPE));
  }

  static BaseModel of(ModelFiles files) {
    return new BaseModel(files, ModelConfig.read(files));
  }

  /**
   * The bundled model changes between releases. So a run into {@code output} that began with an
   * earlier one goes on from its checkpoint, which holds all that it needs of its base.
   */
  static BaseModel bundled(Path output) {
    Path checkpoint = OutputFolder.checkpointOf(output);
    if (Checkpoint.existsIn(checkpoint) && Files.exists(checkpoint.resolve(ModelFiles.CONFIG))) {
      ModelFiles files = ModelFiles.in(checkpoint);
      JsonObject identity = files.json(OutputFolder.IDENTITY);
      if (identity.get("base") instanceof JsonObject provenance) {
        Recipe recipe = ModelConfig.JSON.fromJson(identity.get("recipe"), Recipe.class);
        return new BaseModel(files, new ModelConfig(recipe.network(), recipe.search(), provenance));
      }
    }
    return of(ModelFiles.bundled());
  }
}

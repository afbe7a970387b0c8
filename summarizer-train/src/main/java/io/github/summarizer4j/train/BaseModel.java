package io.github.summarizer4j.train;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.network.TiedEmbedding;
import io.github.summarizer4j.pointer.ModelConfig;
import io.github.summarizer4j.train.corpus.CorpusStatistics;
import io.github.summarizer4j.weights.ModelFiles;
import io.github.summarizer4j.weights.Weight;
import io.github.summarizer4j.weights.Weights;
import java.util.HashMap;
import java.util.Map;

/**
 * A trained model that fine-tuning starts from. It keeps its vocabulary and its features' scale.
 */
record BaseModel(ModelFiles files, ModelConfig config) {
  static BaseModel of(ModelFiles files) {
    JsonElement type = files.json(ModelFiles.CONFIG).get("model_type");
    if (!new JsonPrimitive(ModelConfig.MODEL_TYPE).equals(type)) {
      throw new SummarizerException(
          "Only models that summarizer4j trained can be fine-tuned, and %s is of type %s"
              .formatted(files, type));
    }
    return new BaseModel(files, ModelConfig.read(files));
  }

  /** Its weights, with the output bias moved to the tokens' frequencies in the new summaries. */
  Weights weightsFor(CorpusStatistics statistics) {
    Weights stored = Weights.of(files);
    Map<String, Weight> weights = new HashMap<>(stored.byName());
    weights.computeIfPresent(
        TiedEmbedding.OUTPUT_BIAS,
        (name, bias) ->
            Weight.of(bias.shape(), Weight.Type.F32, statistics.logFrequencies(bias.floats())));
    return new Weights(weights, stored.origin());
  }
}

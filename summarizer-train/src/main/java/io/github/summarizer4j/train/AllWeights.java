package io.github.summarizer4j.train;

import com.google.gson.JsonObject;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.tokens.ChatTemplate;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.internal.weights.Weights;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Every weight of a checkpoint, saved as a Hugging Face checkpoint of its own. */
record AllWeights(ModelFiles base, Weights given) implements Trainable {
  /** A checkpoint passes through the heap: four vectors of state, two candidates, and a copy. */
  private static final int HEAP_BYTES_PER_WEIGHT = 48;

  /** The weights lie in one vector, whose bytes an {@code int} must count. */
  private static final int MOST_WEIGHTS = Integer.MAX_VALUE / Float.BYTES;

  private static final List<String> COPIED =
      List.of(
          ModelFiles.TOKENIZER,
          ModelFiles.VOCABULARY,
          ModelFiles.MERGES,
          ModelFiles.TOKENIZER_CONFIG,
          ChatTemplate.FILE,
          ModelFiles.GENERATION_CONFIG);

  AllWeights {
    long heap = given.count() * HEAP_BYTES_PER_WEIGHT;
    if (given.count() > MOST_WEIGHTS) {
      throw new SummarizerException(
          "Cannot train all %,d weights of %s, since the limit is %,d: train an adapter"
              .formatted(given.count(), base, MOST_WEIGHTS));
    }
    if (heap > Runtime.getRuntime().maxMemory()) {
      throw new SummarizerException(
          "Training all weights of %s needs a larger heap: give Java -Xmx%dg, or train an adapter"
              .formatted(base, (heap >> 30) + 2));
    }
  }

  @Override
  public List<Parameter> parameters() {
    return new TreeMap<>(given.byName())
        .entrySet().stream()
            .map(
                it ->
                    new Parameter(
                        it.getKey(), it.getValue().shape(), Parameter.Initializer.values(0)))
            .toList();
  }

  @Override
  public List<String> files() {
    return Stream.concat(
            COPIED.stream().filter(base::has), Stream.of(ModelFiles.WEIGHTS, ModelFiles.CONFIG))
        .toList();
  }

  @Override
  public void save(Loop.Snapshot snapshot, Map<String, Weight> trained, OutputFolder output)
      throws IOException {
    output.save(snapshot, ModelFiles.WEIGHTS, trained);
    for (String name : COPIED.stream().filter(base::has).toList()) {
      output.saveText(name, base.text(name));
    }
    JsonObject config = base.json(ModelFiles.CONFIG);
    config.remove("torch_dtype");
    config.addProperty("dtype", "float32");
    config.addProperty(ModelFiles.TUNING, true);
    // Gson's own printing keeps the nulls, which override Hugging Face's defaults.
    output.saveText(ModelFiles.CONFIG, config + "\n");
  }
}

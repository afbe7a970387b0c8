package io.github.summarizer4j.train;

import static io.github.summarizer4j.train.internal.torch.TuningBackend.DOWN;
import static io.github.summarizer4j.train.internal.torch.TuningBackend.UP;

import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.loading.ModelSource;
import io.github.summarizer4j.internal.models.Decoder;
import io.github.summarizer4j.internal.models.Encoder;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.weights.LowRankUpdate;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.PeftFormat;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.internal.weights.Weights;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Updates of low rank beside a checkpoint's frozen matrices, saved as PEFT saves them.
 *
 * @param earlier the updates of an adapter that training goes on from
 */
record LoraWeights(
    ModelSource source,
    Decoder family,
    Weights base,
    Map<String, LowRankUpdate> earlier,
    TuningRecipe.Lora lora)
    implements Trainable {
  LoraWeights {
    if (earlier.isEmpty()
        && base.byName().entrySet().stream()
            .noneMatch(it -> lora.adapts(it.getKey(), it.getValue()))) {
      throw new SummarizerException(
          "lora.modules = %s names no linear layer of %s"
              .formatted(lora.modules(), source.files()));
    }
  }

  @Override
  public List<Parameter> parameters() {
    List<Parameter> parameters = new ArrayList<>();
    matrices()
        .forEach(
            (name, shape) -> {
              // The product starts at zero, so that training starts from the base itself.
              Parameter.Initializer random =
                  Parameter.Initializer.uniform(1 / Math.sqrt(shape.get(1)));
              parameters.add(Parameter.of(name + DOWN, random, lora.rank(), shape.get(1)));
              parameters.add(
                  Parameter.of(
                      name + UP, Parameter.Initializer.values(0), shape.get(0), lora.rank()));
            });
    return parameters;
  }

  @Override
  public Weights given() {
    Map<String, Weight> given = new HashMap<>();
    earlier.forEach(
        (name, update) -> {
          float[] up = update.up().floats();
          for (int i = 0; i < up.length; i++) {
            up[i] *= update.scale() / lora.scale();
          }
          given.put(name + DOWN, update.down());
          given.put(name + UP, Weight.of(update.up().shape(), Weight.Type.F32, up));
        });
    return new Weights(given, source.files().toString());
  }

  @Override
  public List<String> files() {
    return List.of(ModelFiles.ADAPTER_WEIGHTS, ModelFiles.ADAPTER_CONFIG);
  }

  @Override
  public void save(Loop.Snapshot snapshot, Map<String, Weight> trained, OutputFolder output)
      throws IOException {
    Map<String, LowRankUpdate> updates = new TreeMap<>();
    for (String name : matrices().keySet()) {
      updates.put(
          name,
          new LowRankUpdate(
              Objects.requireNonNull(trained.get(name + DOWN)),
              Objects.requireNonNull(trained.get(name + UP)),
              lora.scale(),
              null));
    }
    output.save(snapshot, ModelFiles.ADAPTER_WEIGHTS, PeftFormat.tensors(updates));
    output.save(
        ModelFiles.ADAPTER_CONFIG,
        PeftFormat.config(
            updates, source.checkpoint(), source.commit(), family instanceof Encoder));
  }

  /** The shapes of the matrices that get an update. */
  private Map<String, List<Integer>> matrices() {
    Map<String, List<Integer>> matrices = new TreeMap<>();
    base.byName()
        .forEach(
            (name, weight) -> {
              if (lora.adapts(name, weight) || earlier.containsKey(name)) {
                matrices.put(name, weight.shape());
              }
            });
    return matrices;
  }
}

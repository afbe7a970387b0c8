package io.github.summarizer4j.train;

import com.google.gson.JsonObject;
import io.github.summarizer4j.internal.models.pointer.ModelConfig;
import io.github.summarizer4j.train.internal.corpus.Split;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/**
 * What a user chose for a run, whatever its model.
 *
 * @param threads how many may compute at this moment
 */
record Plan(
    Split data, Budget budget, Duration checkpointInterval, long seed, IntSupplier threads) {
  /**
   * Adds what must be the same for a run to take up another's checkpoint. The budget may change.
   */
  void addTo(JsonObject identity) throws IOException {
    identity.addProperty("seed", seed);
    identity.add("columns", ModelConfig.JSON.toJsonTree(data.train().columns()));
    identity.add("train", ModelConfig.JSON.toJsonTree(data.train().digests()));
    identity.add("validation", ModelConfig.JSON.toJsonTree(data.validation().digests()));
    List<String> partners = new ArrayList<>(data.train().digestsOfPartners());
    partners.addAll(data.validation().digestsOfPartners());
    if (!partners.isEmpty()) {
      identity.add(OutputFolder.PARTNERS, ModelConfig.JSON.toJsonTree(partners));
    }
  }

  Plan with(Split other) {
    return new Plan(other, budget, checkpointInterval, seed, threads);
  }

  /** Takes the usual budget, unless the user set a limit. */
  Plan orElse(Budget usual) {
    return budget.equals(Budget.UNLIMITED)
        ? new Plan(data, usual, checkpointInterval, seed, threads)
        : this;
  }
}

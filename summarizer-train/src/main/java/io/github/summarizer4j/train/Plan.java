package io.github.summarizer4j.train;

import com.google.gson.JsonObject;
import io.github.summarizer4j.pointer.ModelConfig;
import io.github.summarizer4j.train.corpus.Corpus;
import java.io.IOException;
import java.time.Duration;

/** Everything that a user chose for a run. */
record Plan(
    String preset,
    Recipe recipe,
    Corpus train,
    Corpus validation,
    Budget budget,
    Duration checkpointInterval,
    long seed,
    int threads) {

  /** What must be the same for a run to take up another's checkpoint. The budget may change. */
  JsonObject identity() throws IOException {
    JsonObject identity = new JsonObject();
    identity.addProperty("preset", preset);
    identity.add("recipe", ModelConfig.JSON.toJsonTree(recipe));
    identity.addProperty("seed", seed);
    identity.add("train", ModelConfig.JSON.toJsonTree(train.digests()));
    identity.add("validation", ModelConfig.JSON.toJsonTree(validation.digests()));
    return identity;
  }
}

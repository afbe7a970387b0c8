package io.github.summarizer4j.internal.weights;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.tensor.Parameter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.CRC32;

/**
 * A model's stored tensors.
 *
 * @param origin where they came from, for error messages
 */
public record Weights(Map<String, Weight> byName, String origin) {
  private static final int FINGERPRINT_BYTES = 4096;

  /** Reads {@code model.safetensors}, or else the shards that its index lists. */
  public static Weights of(ModelFiles files) {
    boolean sharded = !files.has(ModelFiles.WEIGHTS) && files.has(ModelFiles.SHARD_INDEX);
    Map<String, Weight> byName = new LinkedHashMap<>();
    for (String file : sharded ? shardsOf(files) : Set.of(ModelFiles.WEIGHTS)) {
      byName.putAll(Safetensors.read(files, file));
    }
    return new Weights(byName, files.toString());
  }

  /** Returns the names in a model's shard index, none of which leads out of its folder. */
  public static Set<String> shardsOf(ModelFiles files) {
    JsonObject index = files.json(ModelFiles.SHARD_INDEX);
    Set<String> shards = new TreeSet<>();
    if (!(index.get("weight_map") instanceof JsonObject map)) {
      throw files.unreadable(ModelFiles.SHARD_INDEX, new IOException("it has no weight_map"));
    }
    for (JsonElement shard : map.asMap().values()) {
      if (!shard.isJsonPrimitive() || !shard.getAsString().matches("\\w[\\w.+-]*")) {
        throw new SummarizerException("Refusing the file name " + shard + " in " + files);
      }
      shards.add(shard.getAsString());
    }
    return shards;
  }

  /** How many numbers the tensors hold together. */
  public long count() {
    return byName.values().stream().mapToLong(it -> it.bytes().remaining() / it.type().width).sum();
  }

  /**
   * Tells one checkpoint from another without reading it all: a checksum of each tensor's start.
   */
  public String fingerprint() {
    CRC32 crc = new CRC32();
    for (Weight weight : new TreeMap<>(byName).values()) {
      ByteBuffer bytes = weight.bytes();
      crc.update(bytes.slice(bytes.position(), Math.min(bytes.remaining(), FINGERPRINT_BYTES)));
    }
    return Long.toHexString(crc.getValue());
  }

  /** Returns the tensor that a network declared, after checking its shape. */
  public Weight get(Parameter parameter) {
    Weight weight = byName.get(parameter.name());
    if (weight == null) {
      throw new SummarizerException("The weight " + parameter.name() + " is missing in " + origin);
    }
    if (!weight.shape().equals(parameter.shape())) {
      throw new SummarizerException(
          "The weight %s of %s has the shape %s, but its configuration implies %s"
              .formatted(parameter.name(), origin, weight.shape(), parameter.shape()));
    }
    return weight;
  }
}

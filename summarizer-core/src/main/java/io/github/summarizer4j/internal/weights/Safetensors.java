package io.github.summarizer4j.internal.weights;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.annotations.SerializedName;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The safetensors format: a header's length, the header as JSON, then the tensors' bytes. */
public final class Safetensors {
  private static final Gson GSON = new Gson();
  private static final String METADATA = "__metadata__";

  private record Entry(
      Weight.Type dtype, List<Integer> shape, @SerializedName("data_offsets") List<Long> offsets) {}

  /** A weight that is computed when its turn comes. */
  record Pending(Weight.Type type, List<Integer> shape, Supplier<Weight> computed) {}

  private Safetensors() {}

  /** Reads the weights of one file, without copying them. */
  public static Map<String, Weight> read(ModelFiles files, String name) {
    try {
      long size = files.size(name);
      require(size >= Long.BYTES, "it is too short");
      long headerLength = files.read(name, 0, Long.BYTES).order(ByteOrder.LITTLE_ENDIAN).getLong();
      require(headerLength > 0 && headerLength <= size - Long.BYTES, "it has no header");
      String json = UTF_8.decode(files.read(name, Long.BYTES, headerLength)).toString();
      JsonObject header = JsonParser.parseString(json).getAsJsonObject();
      header.remove(METADATA);

      Optional<Path> path = files.realPath(name);
      Map<String, Weight> weights = new LinkedHashMap<>();
      for (String tensor : header.keySet()) {
        Entry entry = GSON.fromJson(header.get(tensor), Entry.class);
        if (entry.dtype() == null) {
          continue; // Position ids and masks, which some checkpoints store, are no weights.
        }
        long start = Long.BYTES + headerLength + entry.offsets().get(0);
        long length = entry.offsets().get(1) - entry.offsets().get(0);
        require(
            length == elements(entry.shape()) * entry.dtype().width,
            tensor + " has the wrong size");
        require(start + length <= size, "it ends before " + tensor + " does");
        Weight.Location location = path.map(it -> new Weight.Location(it, start)).orElse(null);
        ByteBuffer bytes = files.read(name, start, length);
        weights.put(tensor, new Weight(entry.shape(), entry.dtype(), bytes, location));
      }
      return weights;
    } catch (IOException | RuntimeException e) {
      throw files.unreadable(name, e);
    }
  }

  /** Writes a file and forces it to the disk. */
  public static void write(Map<String, Weight> weights, Path file) throws IOException {
    Map<String, Pending> pending = new LinkedHashMap<>();
    weights.forEach((name, it) -> pending.put(name, new Pending(it.type(), it.shape(), () -> it)));
    writeInTurn(pending, file);
  }

  /** The same, with one weight in memory at a time. */
  static void writeInTurn(Map<String, Pending> weights, Path file) throws IOException {
    Map<String, Object> header = new LinkedHashMap<>();
    header.put(METADATA, Map.of("format", "pt")); // Hugging Face's loaders ask for it.
    long offset = 0;
    for (var named : weights.entrySet()) {
      Pending weight = named.getValue();
      long end = offset + elements(weight.shape()) * weight.type().width;
      header.put(named.getKey(), new Entry(weight.type(), weight.shape(), List.of(offset, end)));
      offset = end;
    }
    String json = GSON.toJson(header);
    // Spaces align the tensors, so that they can be used where they are mapped.
    byte[] aligned = (json + " ".repeat(-json.getBytes(UTF_8).length & 7)).getBytes(UTF_8);
    ByteBuffer head = ByteBuffer.allocate(Long.BYTES + aligned.length);
    head.order(ByteOrder.LITTLE_ENDIAN).putLong(aligned.length).put(aligned).flip();
    try (FileChannel channel = FileChannel.open(file, CREATE, TRUNCATE_EXISTING, WRITE)) {
      append(head, channel);
      for (Pending weight : weights.values()) {
        append(weight.computed().get().bytes(), channel);
      }
      channel.force(true);
    }
  }

  private static void append(ByteBuffer bytes, FileChannel channel) throws IOException {
    while (bytes.hasRemaining()) {
      channel.write(bytes);
    }
  }

  private static long elements(List<Integer> shape) {
    return shape.stream().mapToLong(n -> n).reduce(1, Math::multiplyExact);
  }

  private static void require(boolean holds, String problem) throws IOException {
    if (!holds) {
      throw new IOException(problem);
    }
  }
}

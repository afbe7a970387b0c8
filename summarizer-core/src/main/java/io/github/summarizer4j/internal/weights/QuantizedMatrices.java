package io.github.summarizer4j.internal.weights;

import io.github.summarizer4j.SummarizerException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * Quantized matrices, each kept in a file of its own. A file appears whole or not at all, so
 * processes can share the cache, and one that fails its checksum is made again.
 *
 * @param cache the folder for all models
 */
public record QuantizedMatrices(Path cache, Quantizer quantizer) {
  private static final int FORMAT = 2;
  private static final String INTEGERS = "integers";
  private static final String SCALES = "scales";
  private static final String CHECKSUM = "crc32";
  private static final int CHUNK_BYTES = 1 << 17;

  /** Integers as {@link Quantizer#shapeOfIntegers} lays them out, and their scales. */
  public record Matrix(Weight integers, Weight scales) {}

  public QuantizedMatrices unrotated() {
    return new QuantizedMatrices(cache, new Quantizer(quantizer.levels(), 1));
  }

  /** Returns the rounded form of a matrix that lies in a file, computing it on first use. */
  public Matrix get(String name, Weight weight) {
    try {
      Path source = Objects.requireNonNull(weight.location()).file();
      DerivedFolder folder = DerivedFolder.of(source, cache, FORMAT + " " + quantizer);
      Path file = folder.path().resolve(name + ".safetensors");
      Optional<Matrix> cached = read(file, weight);
      return cached.isPresent()
          ? cached.get()
          : keep(quantizer.quantize(name, weight), folder, file, weight);
    } catch (IOException e) {
      throw new SummarizerException("Cannot read the weight " + name + ": " + e, e);
    }
  }

  /** Prefers the file's copy, which takes no heap. */
  private Matrix keep(Matrix matrix, DerivedFolder folder, Path file, Weight original) {
    try {
      folder.create();
      write(matrix, file);
      return read(file, original).orElse(matrix);
    } catch (IOException readOnlyOrFull) {
      return matrix; // The cache only saves time, and many containers cannot write to it.
    }
  }

  private Optional<Matrix> read(Path file, Weight original) throws IOException {
    Map<String, Weight> stored;
    try {
      stored =
          Safetensors.read(
              new FolderFiles(file.resolve("..").normalize(), /* mostCopiedBytes= */ 0),
              file.getFileName().toString());
    } catch (SummarizerException missingOrDamaged) {
      return Optional.empty();
    }
    Weight integers = stored.get(INTEGERS);
    Weight scales = stored.get(SCALES);
    Weight checksum = stored.get(CHECKSUM);

    return integers != null
            && scales != null
            && checksum != null
            && integers.shape().equals(quantizer.shapeOfIntegers(original))
            && checksum.bytes().equals(checksum(scales, integers).bytes())
        ? Optional.of(new Matrix(integers, scales))
        : Optional.empty();
  }

  private static void write(Matrix matrix, Path file) throws IOException {
    Map<String, Weight> parts = new LinkedHashMap<>();
    parts.put(SCALES, matrix.scales());
    parts.put(INTEGERS, matrix.integers());
    parts.put(CHECKSUM, checksum(matrix.scales(), matrix.integers()));
    AtomicFiles.write(file, draft -> Safetensors.write(parts, draft));
  }

  /** Reads a stored part from its file, since the pages of a mapping would stay resident. */
  private static Weight checksum(Weight... parts) throws IOException {
    CRC32 crc = new CRC32();
    byte[] chunk = new byte[CHUNK_BYTES];
    for (Weight part : parts) {
      Weight.Location location = part.location();
      if (location == null) {
        crc.update(part.bytes());
        continue;
      }
      try (RandomAccessFile file = new RandomAccessFile(location.file().toFile(), "r")) {
        file.seek(location.offset());
        for (int left = part.bytes().remaining(); left > 0; left -= chunk.length) {
          int length = Math.min(left, chunk.length);
          file.readFully(chunk, 0, length);
          crc.update(chunk, 0, length);
        }
      }
    }
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES).putInt(0, (int) crc.getValue());
    return new Weight(List.of(Integer.BYTES), Weight.Type.I8, bytes);
  }
}

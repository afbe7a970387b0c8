package io.github.summarizer4j.internal.weights;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.summarizer4j.SummarizerException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Changes to some weights of a base checkpoint. {@link PeftFormat} reads and writes them.
 *
 * @param updates by the name of the base's matrix
 * @param replaced weights that were trained whole, by the base's names
 */
public record Adapter(Map<String, LowRankUpdate> updates, Map<String, Weight> replaced) {
  /**
   * Returns the base's weights with the changes in them, which then run as fast as the base's own.
   * The changed ones are computed once, into a file, since graphs and the quantizer read files.
   *
   * @param files where this adapter was read from
   * @param cache the folder for all models
   */
  public Weights mergedInto(Weights base, ModelFiles files, Path cache) {
    try {
      Path baseFile =
          Objects.requireNonNull(base.byName().values().iterator().next().location()).file();
      DerivedFolder folder =
          DerivedFolder.of(
              files.realPath(ModelFiles.ADAPTER_WEIGHTS).orElse(baseFile),
              cache,
              "merged " + checksum() + " " + DerivedFolder.version(baseFile) + baseFile);
      Map<String, Weight> weights = new LinkedHashMap<>(base.byName());
      weights.putAll(changed(base, folder));
      return new Weights(weights, files.toString());
    } catch (IOException e) {
      throw new SummarizerException("Cannot merge " + files + " into its base: " + e, e);
    }
  }

  private Map<String, Weight> changed(Weights base, DerivedFolder folder) throws IOException {
    try {
      return mapped(folder.path());
    } catch (SummarizerException missingOrDamaged) {
      try {
        folder.create();
        return written(base, folder.path());
      } catch (IOException readOnlyOrFull) {
        ScratchFolder untilExit = ScratchFolder.create();
        untilExit.file(ModelFiles.WEIGHTS);
        return written(base, untilExit.path());
      }
    }
  }

  private Map<String, Weight> written(Weights base, Path folder) throws IOException {
    Map<String, Safetensors.Pending> changed = new TreeMap<>();
    replaced.forEach(
        (name, it) -> changed.put(name, new Safetensors.Pending(it.type(), it.shape(), () -> it)));
    updates.forEach(
        (name, update) -> {
          Weight matrix = Objects.requireNonNull(base.byName().get(name));
          changed.put(
              name,
              new Safetensors.Pending(
                  Weight.Type.F32, matrix.shape(), () -> update.addedTo(matrix)));
        });
    AtomicFiles.write(
        folder.resolve(ModelFiles.WEIGHTS), draft -> Safetensors.writeInTurn(changed, draft));
    return mapped(folder);
  }

  private static Map<String, Weight> mapped(Path folder) {
    return Safetensors.read(new FolderFiles(folder, /* mostCopiedBytes= */ 0), ModelFiles.WEIGHTS);
  }

  /** Whether it is plain LoRA of one rank, or empty. */
  public boolean hasOnlyUpdatesOf(int rank) {
    return replaced.isEmpty()
        && updates.values().stream().allMatch(it -> it.rank() == rank && it.norms() == null);
  }

  /** Of all that decides the changes. */
  public String checksum() {
    CRC32 crc = new CRC32();
    new TreeMap<>(replaced).values().forEach(weight -> crc.update(weight.bytes()));
    new TreeMap<>(updates)
        .forEach(
            (name, update) -> {
              crc.update((name + update.scale()).getBytes(UTF_8));
              Stream.of(update.down(), update.up(), update.norms())
                  .filter(Objects::nonNull)
                  .forEach(weight -> crc.update(weight.bytes()));
            });
    return Long.toHexString(crc.getValue());
  }
}

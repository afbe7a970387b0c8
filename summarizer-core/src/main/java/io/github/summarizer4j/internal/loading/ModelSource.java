package io.github.summarizer4j.internal.loading;

import io.github.summarizer4j.DownloadListener;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.hub.Hub;
import io.github.summarizer4j.internal.models.Families;
import io.github.summarizer4j.internal.spi.ModelRequest;
import io.github.summarizer4j.internal.weights.Adapter;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.PeftFormat;
import io.github.summarizer4j.internal.weights.ScratchFolder;
import io.github.summarizer4j.internal.weights.Weights;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A model's files, and where its checkpoint came from. An adapter's lie over those of its base.
 *
 * @param checkpoint the hub id or the folder of the full weights
 * @param commit of a hub model
 */
public record ModelSource(ModelFiles files, String checkpoint, @Nullable String commit) {
  private static final String GENERAL = "@general";

  /** Short names for the checkpoints that we recommend. */
  private static final Map<String, String> ALIASES =
      Map.of("@chat", "HuggingFaceTB/SmolLM2-1.7B-Instruct");

  /** Takes a folder, a hub id or a short name, as {@code SummarizerBuilder.model} does. */
  public static ModelSource named(String name, String revision, DownloadListener listener) {
    Path folder = ModelRequest.folderNamed(name);
    return folder == null ? fromHub(name, revision, listener) : in(folder, revision, listener);
  }

  static ModelSource of(ModelRequest request) {
    if (request.hubId() != null) {
      return fromHub(request.hubId(), request.revision(), request.downloadListener());
    }
    return request.folder() == null
        ? new ModelSource(unrevised(ModelFiles.bundled(), request.revision()), "", null)
        : in(request.folder(), request.revision(), request.downloadListener());
  }

  /** The folder for merged and quantized weights. */
  public static Path derivedFiles() {
    return new Hub(System.getenv()).derivedFiles().resolve("int8");
  }

  /** The checkpoint's weights, with any adapter merged into them. */
  public static Weights weights(ModelFiles files, Path cache) {
    Weights base = Weights.of(files);
    return adapter(files, base).map(it -> it.mergedInto(base, files, cache)).orElse(base);
  }

  /** Refuses an adapter of ours on other weights than it was trained on. */
  public static Optional<Adapter> adapter(ModelFiles files, Weights base) {
    if (!files.has(ModelFiles.ADAPTER_CONFIG)) {
      return Optional.empty();
    }
    if (Tuning.read(files).filter(it -> !it.base().equals(base.fingerprint())).isPresent()) {
      throw new SummarizerException(
          "Cannot run %s: its base, %s, has changed since it was trained"
              .formatted(files, PeftFormat.settings(files).base()));
    }
    return Optional.of(PeftFormat.read(files, base));
  }

  /** Saves a hub model in a plain folder, and returns its revision. */
  static String downloadTo(Path folder, String name, String revision, DownloadListener listener) {
    Hub hub = new Hub(System.getenv());
    if (!name.equals(GENERAL)) {
      return hub.downloadTo(folder, hubId(name), revision, listener, ModelSource::checkFamily);
    }
    ModelFiles adapter = unrevised(ModelFiles.generalAdapter(), revision);
    try (ScratchFolder unpacked = ScratchFolder.create()) {
      for (String file :
          List.of(ModelFiles.ADAPTER_CONFIG, ModelFiles.TUNING, ModelFiles.ADAPTER_WEIGHTS)) {
        try (FileChannel copy =
            FileChannel.open(
                unpacked.file(file), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
          copy.write(adapter.read(file, 0, adapter.size(file)));
        }
      }
      hub.copy(unpacked.path(), folder, listener, ModelSource::checkFamily);
    } catch (IOException e) {
      throw new SummarizerException("Cannot unpack " + adapter + ": " + e, e);
    }
    return revision;
  }

  private static String hubId(String name) {
    if (name.startsWith("@") && !ALIASES.containsKey(name)) {
      throw new SummarizerException(
          "There is no model %s; the short names are %s and %s"
              .formatted(name, String.join(", ", ALIASES.keySet()), GENERAL));
    }
    return ALIASES.getOrDefault(name, name);
  }

  private static void checkFamily(Path folder) {
    Families.checkWritesText(ModelFiles.in(folder));
  }

  private static ModelSource in(Path folder, String revision, DownloadListener listener) {
    ModelFiles files = unrevised(ModelFiles.in(folder), revision);
    return files.needsBase()
        ? withBase(files, folder, listener)
        : new ModelSource(files, folder.toAbsolutePath().normalize().toString(), null);
  }

  private static ModelSource fromHub(String name, String revision, DownloadListener listener) {
    if (name.equals(GENERAL)) {
      return withBase(unrevised(ModelFiles.generalAdapter(), revision), null, listener);
    }
    ModelSource source = download(hubId(name), revision, listener);
    return source.files.needsBase() ? withBase(source.files, null, listener) : source;
  }

  private static ModelSource download(String id, String revision, DownloadListener listener) {
    Path snapshot =
        new Hub(System.getenv()).download(id, revision, listener, ModelSource::checkFamily);
    return new ModelSource(ModelFiles.in(snapshot), id, snapshot.getFileName().toString());
  }

  /** Only an adapter in a {@code folder} may name a folder as its base. */
  private static ModelSource withBase(
      ModelFiles adapter, @Nullable Path folder, DownloadListener listener) {
    PeftFormat.Settings settings = PeftFormat.settings(adapter);
    String name = settings.base();
    Path named = name.isEmpty() ? null : ModelRequest.folderNamed(name);
    Path local =
        named == null || folder == null
            ? null
            : Files.isDirectory(named) ? named : folder.resolve(named);
    if (name.isEmpty() || (named != null && (local == null || !Files.isDirectory(local)))) {
      throw new SummarizerException(
          "Cannot find '%s', the base of %s: name it in base_model_name_or_path of %s"
              .formatted(name, adapter, ModelFiles.ADAPTER_CONFIG));
    }
    ModelSource base =
        local == null
            ? download(name, settings.baseRevision(), listener)
            : new ModelSource(
                ModelFiles.in(local), local.toAbsolutePath().normalize().toString(), null);
    if (base.files.has(ModelFiles.ADAPTER_CONFIG)) {
      throw new SummarizerException(
          "Cannot run %s: its base, %s, is an adapter too".formatted(adapter, name));
    }
    return new ModelSource(adapter.over(base.files), base.checkpoint, base.commit);
  }

  private static ModelFiles unrevised(ModelFiles files, String revision) {
    if (!revision.equals(ModelRequest.DEFAULT_REVISION)) {
      throw new SummarizerException(
          "Only a hub model has revisions, so " + revision + " cannot apply to " + files);
    }
    return files;
  }
}

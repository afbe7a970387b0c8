package io.github.summarizer4j.internal.hub;

import static io.github.summarizer4j.internal.weights.ModelFiles.CONFIG;
import static io.github.summarizer4j.internal.weights.ModelFiles.GENERATION_CONFIG;
import static io.github.summarizer4j.internal.weights.ModelFiles.SHARD_INDEX;
import static io.github.summarizer4j.internal.weights.ModelFiles.TOKENIZER;
import static io.github.summarizer4j.internal.weights.ModelFiles.WEIGHTS;

import com.google.gson.JsonObject;
import io.github.summarizer4j.DownloadListener;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.models.pointer.CommonWords;
import io.github.summarizer4j.internal.tokens.ChatTemplate;
import io.github.summarizer4j.internal.tokens.TokenizerFiles;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.PeftFormat;
import io.github.summarizer4j.internal.weights.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns a hub id into a model folder. Safe for several threads and processes at once. */
public final class Hub {
  private static final String NO_WEIGHTS =
      WEIGHTS + " (pickled PyTorch weights are not read, and the hub has no conversion of them)";

  private final HubSettings settings;

  /** Takes its settings from variables such as {@code HF_HOME}: see {@link System#getenv()}. */
  public Hub(Map<String, String> environment) {
    this.settings = new HubSettings(environment);
  }

  /** The folder for files that we derive from checkpoints, beside the hub's cache. */
  public Path derivedFiles() {
    return settings.assets().resolve("summarizer4j");
  }

  /**
   * Returns the folder of a checkpoint, downloading what the cache lacks. A cached commit needs no
   * network, and a cached branch is used as it is when the hub cannot be reached or refuses.
   *
   * @param checkConfig sees the folder once {@code config.json} is there, and throws to spare the
   *     download of weights that cannot be run
   */
  public Path download(
      String id, String revision, DownloadListener listener, Consumer<Path> checkConfig) {
    RepositoryCache cache = new RepositoryCache(settings.cache(), id);
    try {
      Optional<Path> cached = fromCache(cache, revision);
      if (!settings.offline()) {
        // With a model at hand, nobody should wait for a hub that is busy or away.
        Repository repository =
            new Repository(id, cache, new HubConnection(settings), listener, cached.isEmpty());
        try {
          return fromHub(repository, revision, checkConfig);
        } catch (IOException e) {
          if (cached.isEmpty() || Thread.currentThread().isInterrupted()) {
            throw e;
          }
        }
      }
      cached.ifPresent(checkConfig);
      return cached.orElseThrow(
          () ->
              new SummarizerException(
                  "HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE is set, and %s at revision %s is not wholly in %s"
                      .formatted(id, revision, settings.cache())));
    } catch (IOException e) {
      throw new SummarizerException(
          e instanceof Refusal
              ? String.valueOf(e.getMessage())
              : "Cannot download %s from %s: %s".formatted(id, settings.endpoint().getHost(), e),
          e);
    }
  }

  /**
   * Downloads a checkpoint as {@link #download} does, and copies its files to a plain folder. An
   * adapter brings those of its base.
   *
   * @return its commit
   */
  public String downloadTo(
      Path destination,
      String id,
      String revision,
      DownloadListener listener,
      Consumer<Path> checkConfig) {
    PlainFolder folder = new PlainFolder(destination);
    Path snapshot = download(id, revision, listener, checkConfig.andThen(folder::prepareFor));
    copy(snapshot, destination, listener, checkConfig);
    return snapshot.getFileName().toString();
  }

  /**
   * Copies a model to a plain folder, and if it is an adapter, downloads its base into that too.
   */
  public void copy(
      Path snapshot, Path destination, DownloadListener listener, Consumer<Path> checkConfig) {
    PlainFolder folder = new PlainFolder(destination);
    Map<String, Path> files = new LinkedHashMap<>();
    try {
      if (ModelFiles.in(snapshot).needsBase()) {
        PeftFormat.Settings adapter = PeftFormat.settings(ModelFiles.in(snapshot));
        Consumer<Path> check = checkConfig.andThen(folder::prepareFor);
        list(download(adapter.base(), adapter.baseRevision(), listener, check), files);
      }
      list(snapshot, files);
      folder.fill(files);
    } catch (IOException e) {
      throw folder.unwritable(e);
    }
  }

  /** Other clients share a snapshot, and may have put pickled weights and more into it. */
  private static void list(Path snapshot, Map<String, Path> files) throws IOException {
    Source present =
        name -> {
          boolean exists = Files.exists(snapshot.resolve(name));
          if (exists) {
            files.put(name, snapshot.resolve(name));
          }
          return exists;
        };
    firstMissing(snapshot, present, checked -> {});
  }

  private static Path fromHub(Repository repository, String revision, Consumer<Path> checkConfig)
      throws IOException {
    RepositoryCache cache = repository.cache();
    String commit = RepositoryCache.isCommit(revision) ? revision : repository.resolve(revision);
    Path folder = cache.snapshot(commit);
    Optional<String> missing =
        firstMissing(folder, name -> repository.fetch(commit, name), checkConfig);
    if (missing.equals(Optional.of(NO_WEIGHTS))) {
      folder = cache.converted(commit);
      missing = isWhole(folder) ? Optional.empty() : addConversion(repository, commit);
    }
    if (missing.isPresent()) {
      throw new SummarizerException(
          "At revision %s, %s has no %s".formatted(revision, repository.id(), missing.get()));
    }
    cache.recordCommit(revision, commit);
    return folder;
  }

  /** Takes the weights from a commit's conversion and all else from the commit itself. */
  private static Optional<String> addConversion(Repository repository, String commit)
      throws IOException {
    Optional<String> conversion = repository.conversionOf(commit);
    if (conversion.isEmpty()) {
      return Optional.of(NO_WEIGHTS);
    }
    Path folder = repository.cache().converted(commit);
    Source source =
        name -> {
          String origin = name.contains(".safetensors") ? conversion.get() : commit;
          boolean found = repository.fetch(origin, name);
          if (found) {
            RepositoryCache.link(folder.resolve(name), repository.cache().file(origin, name));
          }
          return found;
        };
    return firstMissing(folder, source, checked -> {});
  }

  private static Optional<Path> fromCache(RepositoryCache cache, String revision)
      throws IOException {
    for (String commit : cache.commitOf(revision).stream().toList()) {
      for (Path folder : List.of(cache.snapshot(commit), cache.converted(commit))) {
        if (isWhole(folder)) {
          return Optional.of(folder);
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isWhole(Path folder) throws IOException {
    try {
      return firstMissing(folder, name -> Files.exists(folder.resolve(name)), checked -> {})
          .isEmpty();
    } catch (SummarizerException damaged) {
      return false; // The branch may have moved on to a commit that mends it.
    }
  }

  private interface Source {
    boolean provides(String name) throws IOException;
  }

  /** Asks for each file of a checkpoint, small ones first. */
  private static Optional<String> firstMissing(
      Path folder, Source source, Consumer<Path> checkConfig) throws IOException {
    if (!source.provides(CONFIG)) {
      return firstMissingOfAdapter(source, CONFIG);
    }
    checkConfig.accept(folder);
    source.provides(GENERATION_CONFIG); // A checkpoint may lack these two.
    source.provides(ModelFiles.TOKENIZER_CONFIG);
    JsonObject config = ModelFiles.in(folder).json(CONFIG);
    if (config.has("num_key_value_heads")) {
      source.provides(ChatTemplate.FILE); // Only a chat model may have one.
    }
    if (config.has("format_version")) {
      source.provides(CommonWords.FILE); // Only a model of ours has one.
    }
    if (config.has(ModelFiles.TUNING)) {
      source.provides(ModelFiles.TUNING);
    }
    if (!source.provides(TOKENIZER)
        && !(source.provides(ModelFiles.MERGES) && source.provides(ModelFiles.VOCABULARY))) {
      return Optional.of(TOKENIZER + " (" + TokenizerFiles.CONVERSION + ")");
    }
    if (source.provides(WEIGHTS)) {
      return Optional.empty();
    }
    if (!source.provides(SHARD_INDEX)) {
      return firstMissingOfAdapter(source, NO_WEIGHTS);
    }
    for (String shard : Weights.shardsOf(ModelFiles.in(folder))) {
      if (!source.provides(shard)) {
        return Optional.of(shard);
      }
    }
    return Optional.empty();
  }

  /** A repository that lacks a checkpoint's file may hold an adapter, whose base has the rest. */
  private static Optional<String> firstMissingOfAdapter(Source source, String lacking)
      throws IOException {
    if (!source.provides(ModelFiles.ADAPTER_CONFIG)) {
      return Optional.of(lacking);
    }
    source.provides(ModelFiles.TUNING); // Only an adapter of ours has one.
    return source.provides(ModelFiles.ADAPTER_WEIGHTS)
        ? Optional.empty()
        : Optional.of(ModelFiles.ADAPTER_WEIGHTS + " (pickled PyTorch weights are not read)");
  }
}

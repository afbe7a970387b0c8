package io.github.summarizer4j;

import static java.util.Objects.requireNonNull;

import io.github.summarizer4j.internal.spi.ModelRequest;
import io.github.summarizer4j.internal.spi.SummarizerProvider;
import java.nio.file.Path;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a model and how it runs; with no model named, it is the bundled one. Not thread-safe. A
 * null is rejected at once with {@link NullPointerException}, and a number out of range with {@link
 * IllegalArgumentException}.
 */
public final class SummarizerBuilder {
  private @Nullable String hubId;
  private @Nullable Path folder;
  private String revision = ModelRequest.DEFAULT_REVISION;
  private Device device = Device.AUTO;
  private Precision precision = Precision.AUTO;
  private int threads = Runtime.getRuntime().availableProcessors();
  private boolean exact;
  private int queueLimit = ModelRequest.DEFAULT_QUEUE_LIMIT;
  private DownloadListener downloadListener = (file, done, total) -> {};
  private @Nullable FactChecker factChecker;

  SummarizerBuilder() {}

  /**
   * Uses a model of the Hugging Face hub, such as {@code facebook/bart-large-cnn}, downloading it
   * on first use into the cache under {@code HF_HOME}. {@code @chat} names the chat model that we
   * recommend, and {@code @general} Flan-T5 with our adapter. This, or an adapter whose base is on
   * the hub, is all that leads to network use. A name that is an existing folder, or can only be a
   * path, is taken as {@link #model(Path)} takes it. It replaces any model that was named before.
   */
  public SummarizerBuilder model(String hubId) {
    this.hubId = requireNonNull(hubId, "hubId");
    this.folder = null;
    return this;
  }

  /**
   * Uses a model folder: one that you trained, one that {@link #downloadTo} saved, or a copy of a
   * Hugging Face checkpoint. The folder is only read, and must not change while the model is open.
   * It replaces any model that was named before.
   */
  public SummarizerBuilder model(Path folder) {
    this.folder = requireNonNull(folder, "folder");
    this.hubId = null;
    return this;
  }

  /**
   * Pins a hub model to a branch, tag or commit. The default is {@code main}; any other model
   * refuses one.
   */
  public SummarizerBuilder revision(String revision) {
    this.revision = requireNonNull(revision, "revision");
    return this;
  }

  /** Chooses the processor. The default is {@link Device#AUTO}. */
  public SummarizerBuilder device(Device device) {
    this.device = requireNonNull(device, "device");
    return this;
  }

  /** Chooses the arithmetic of a pretrained model. The default is {@link Precision#AUTO}. */
  public SummarizerBuilder precision(Precision precision) {
    this.precision = requireNonNull(precision, "precision");
    return this;
  }

  /** Limits the CPU threads at work. The default is {@link Runtime#availableProcessors()}. */
  public SummarizerBuilder threads(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("threads must be at least 1, but is " + threads);
    }
    this.threads = threads;
    return this;
  }

  /**
   * Limits how many calls may wait for their turn; any more fail at once. The default is 100,000. A
   * waiting call holds its text, and no thread.
   */
  public SummarizerBuilder queueLimit(int calls) {
    if (calls < 0) {
      throw new IllegalArgumentException("queueLimit must be at least 0, but is " + calls);
    }
    this.queueLimit = calls;
    return this;
  }

  /**
   * Runs a model as its authors do: its own generation settings, input cut at its limit, no
   * selection and no clean-up, in fp32 unless {@link Precision#INT8} is asked for. Off by default.
   * It cannot be combined with a focus.
   */
  public SummarizerBuilder exact(boolean exact) {
    this.exact = exact;
    return this;
  }

  /**
   * Checks each sentence before it is returned or streamed, and gives it its {@link
   * Summary.Sentence#support}. An unsupported sentence is replaced by its evidence in the source's
   * own words, or left out if the limits have no room for that. The checker stays the caller's, to
   * close after the summarizer.
   */
  public SummarizerBuilder factChecker(FactChecker checker) {
    this.factChecker = requireNonNull(checker, "checker");
    return this;
  }

  /** Reports the progress of hub downloads, which are silent by default. */
  public SummarizerBuilder onDownload(DownloadListener listener) {
    this.downloadListener = requireNonNull(listener, "listener");
    return this;
  }

  /**
   * Loads the model. The caller closes the result.
   *
   * @throws SummarizerException if the model cannot be found, read or run
   */
  public Summarizer build() {
    return engine(SummarizerProvider.class).load(request());
  }

  ModelRequest request() {
    Path named = hubId == null ? folder : ModelRequest.folderNamed(hubId);
    return new ModelRequest(
        named == null ? hubId : null,
        named,
        revision,
        device,
        precision,
        threads,
        exact,
        queueLimit,
        downloadListener,
        factChecker);
  }

  /**
   * Saves the {@linkplain #model(String) hub model} in a plain folder, without running it. {@link
   * #model(Path)} then loads that folder with no network and no cache, on any machine.
   *
   * <p>The folder is created if need be, and no file in it is ever replaced. It loads only once it
   * is whole; repeat the call to finish a download that was interrupted. The files pass through the
   * Hugging Face cache, and stay there too.
   *
   * @return the commit that was saved, which {@link #revision} can pin
   * @throws IllegalStateException if no hub model was named
   * @throws SummarizerException if the model cannot be fetched or is of an unsupported
   *     architecture, or the folder cannot be written or holds files of another model
   */
  public String downloadTo(Path destination) {
    requireNonNull(destination, "destination");
    if (hubId == null) {
      throw new IllegalStateException(
          "Only a hub model can be downloaded: call model(String) first");
    }
    return engine(SummarizerProvider.class)
        .download(hubId, revision, downloadListener, destination);
  }

  static <T> T engine(Class<T> service) {
    return ServiceLoader.load(service, service.getClassLoader())
        .findFirst()
        .or(() -> ServiceLoader.load(service).findFirst())
        .orElseThrow(
            () ->
                new SummarizerException(
                    "No engine found: add the dependency io.github.summarizer4j:summarizer-core"));
  }
}

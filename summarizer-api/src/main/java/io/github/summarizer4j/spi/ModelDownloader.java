package io.github.summarizer4j.spi;

import io.github.summarizer4j.DownloadListener;
import java.nio.file.Path;

/** Fetches a model without running it. Found through {@link java.util.ServiceLoader}. */
public interface ModelDownloader {
  /** Saves a hub model in a plain folder, and returns the commit that the revision named. */
  String download(String hubId, String revision, DownloadListener listener, Path folder);
}

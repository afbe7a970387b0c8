package io.github.summarizer4j;

/** Hears of a download's progress, on the thread that is loading the model. */
@FunctionalInterface
public interface DownloadListener {
  /** Called repeatedly for each file; {@code totalBytes} is -1 if the size is unknown. */
  void onProgress(String file, long doneBytes, long totalBytes);
}

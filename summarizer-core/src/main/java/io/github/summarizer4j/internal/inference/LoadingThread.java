package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.decoding.Batcher;
import io.github.summarizer4j.internal.onnx.Session;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * Loads all of a network's sessions on one thread. The C library keeps what a closed session frees
 * for the thread that asked for it, so on another the next session would take that memory again.
 */
final class LoadingThread implements AutoCloseable {
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(task -> Batcher.daemon("summarizer4j-loader", task));

  Session load(Supplier<Session> loading) {
    try {
      return CompletableFuture.supplyAsync(loading, thread).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  @Override
  public void close() {
    thread.shutdown();
  }
}

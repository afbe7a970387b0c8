package io.github.summarizer4j.spi;

import io.github.summarizer4j.Summarizer;

/** An engine, found through {@link java.util.ServiceLoader}. */
public interface SummarizerProvider {
  /** Loads the requested model. The caller closes the result. */
  Summarizer load(ModelRequest request);
}

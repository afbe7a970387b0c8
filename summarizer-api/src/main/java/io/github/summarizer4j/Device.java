package io.github.summarizer4j;

/** The processor that runs a model. */
public enum Device {
  /**
   * The GPU if {@code summarizer-cuda} is a dependency and a trial run succeeds, and otherwise the
   * CPU. {@link Summarizer#device()} tells which it took.
   */
  AUTO,
  CPU,
  /** An NVIDIA GPU. Never falls back: loading fails and names what is missing. */
  CUDA
}

package io.github.summarizer4j;

/** The processor that runs a model. */
public enum Device {
  /** The best one that is usable. */
  AUTO,
  CPU,
  /** An NVIDIA GPU. Never falls back: loading fails and names what is missing. */
  CUDA
}

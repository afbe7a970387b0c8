package io.github.summarizer4j;

/** The arithmetic of a pretrained model's matrix products. */
public enum Precision {
  /** The fastest that keeps the model's quality. */
  AUTO,
  FP32,
  /** Weights are quantized at first load and cached. */
  INT8
}

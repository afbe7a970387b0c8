package io.github.summarizer4j.network;

import io.github.summarizer4j.tensor.Tensor;

/** The tensors that a network reads, by name: what was fed to it, its memory and its state. */
public interface Inputs {
  Tensor floats(String name);

  Tensor indices(String name);
}

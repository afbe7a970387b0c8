package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.tensor.Tensor;

/** One document's part of a step graph. */
interface DocumentStep {
  /** Its rows of the decoder's input table: [1, T, D]. */
  Tensor words();

  /** Each row's place in its hypothesis: [1, T]. */
  Tensor positions();

  /** Those of its rows' states whose next tokens are wanted. */
  Tensor wanted(Tensor states);
}

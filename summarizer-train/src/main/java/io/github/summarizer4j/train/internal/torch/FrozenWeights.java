package io.github.summarizer4j.train.internal.torch;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.weights.Weights;
import java.util.HashMap;
import java.util.Map;

/** A checkpoint's weights, each handed to PyTorch once. No gradient is computed for them. */
public final class FrozenWeights {
  private final NDManager manager;
  private final Weights weights;
  private final Map<String, NDArray> exact = new HashMap<>();
  private final Map<String, NDArray> halved = new HashMap<>();

  /** The arrays last as long as the manager. */
  public FrozenWeights(NDManager manager, Weights weights) {
    this.manager = manager;
    this.weights = weights;
  }

  NDManager manager() {
    return manager;
  }

  NDArray get(Parameter parameter, boolean bf16) {
    return (bf16 ? halved : exact).computeIfAbsent(parameter.name(), name -> load(parameter, bf16));
  }

  private NDArray load(Parameter parameter, boolean bf16) {
    try (NDScope unused = new NDScope()) {
      NDArray buffer =
          manager.create(weights.get(parameter).floats(), ParameterLayout.shape(parameter));
      // Either way a copy, since the JVM allows direct buffers no more memory than the heap.
      NDArray array =
          bf16 ? TorchTensor.of(Kernel.TO_BF16.apply(new TorchTensor(buffer))) : buffer.duplicate();
      NDScope.unregister(array);
      return array;
    }
  }
}

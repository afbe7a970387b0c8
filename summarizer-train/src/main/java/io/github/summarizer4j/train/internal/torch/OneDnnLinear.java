package io.github.summarizer4j.train.internal.torch;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import com.sun.jna.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Runs a large linear layer as a 1 × 1 convolution. PyTorch gives linear layers to MKL, which uses
 * no AVX-512 on AMD's processors, and convolutions to oneDNN, which does.
 */
final class OneDnnLinear {
  // oneDNN compiles a kernel for each new shape and reorders the weights, which must pay off.
  private static final int FEWEST_ROWS = 384;
  private static final int FEWEST_WEIGHTS = 1 << 16;

  /** It changes nothing, but without it PyTorch keeps a 1 × 1 convolution on one thread in MKL. */
  private static final Shape DILATION = new Shape(1, 2);

  private OneDnnLinear() {}

  /** x · weightᵀ + bias, by whichever kernel is faster. */
  static NDArray apply(PtNDArray x, PtNDArray weight, @Nullable PtNDArray bias) {
    long outputs = weight.size(0);
    long inputs = weight.size(1);
    if (!Platform.isIntel() // Any x86.
        || x.getDevice().isGpu()
        || x.size() / inputs < FEWEST_ROWS
        || weight.size() < FEWEST_WEIGHTS) {
      return JniUtils.linear(x, weight, bias);
    }
    // The rows are the pixels of an image one pixel wide, whose channels lie last in memory.
    NDArray image = x.reshape(1, -1, 1, inputs).transpose(0, 3, 1, 2);
    return JniUtils.convolution(
            (PtNDArray) image,
            (PtNDArray) weight.reshape(outputs, inputs, 1, 1),
            bias,
            /* stride= */ new Shape(1, 1),
            /* padding= */ new Shape(0, 0),
            DILATION,
            /* groups= */ 1)
        .transpose(0, 2, 3, 1)
        .reshape(x.getShape().slice(0, x.getShape().dimension() - 1).add(outputs));
  }
}

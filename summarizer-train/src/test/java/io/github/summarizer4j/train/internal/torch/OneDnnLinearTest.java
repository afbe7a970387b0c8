package io.github.summarizer4j.train.internal.torch;

import static org.assertj.core.api.Assertions.assertThat;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OneDnnLinearTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void agreesWithTheLinearKernelInValuesAndGradients(boolean biased) {
    try (NDManager manager = Torch.start(1)) {
      List<NDArray> expected = outputAndGradients(manager, biased, false);
      List<NDArray> found = outputAndGradients(manager, biased, true);
      for (int i = 0; i < expected.size(); i++) {
        assertThat(found.get(i).getShape()).isEqualTo(expected.get(i).getShape());
        assertThat(found.get(i).sub(expected.get(i)).abs().max().getFloat()).isLessThan(1e-3f);
      }
    }
  }

  /** The sizes are past the thresholds, and no multiples of a kernel's blocks. */
  private static List<NDArray> outputAndGradients(
      NDManager manager, boolean biased, boolean oneDnn) {
    Torch.seed(1);
    PtNDArray x = leaf(manager, 3, 131, 70);
    PtNDArray weight = leaf(manager, 1001, 70);
    PtNDArray bias = biased ? leaf(manager, 1001) : null;
    JniUtils.setGradMode(true);
    try {
      NDArray y = oneDnn ? OneDnnLinear.apply(x, weight, bias) : JniUtils.linear(x, weight, bias);
      JniUtils.backward(
          (PtNDArray) y, (PtNDArray) manager.randomNormal(y.getShape()), false, false);
      List<NDArray> all = new ArrayList<>(List.of(y, x.getGradient(), weight.getGradient()));
      if (bias != null) {
        all.add(bias.getGradient());
      }
      return all;
    } finally {
      JniUtils.setGradMode(false);
    }
  }

  private static PtNDArray leaf(NDManager manager, long... shape) {
    NDArray array = manager.randomNormal(new Shape(shape));
    array.setRequiresGradient(true);
    return (PtNDArray) array;
  }
}

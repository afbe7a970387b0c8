package io.github.summarizer4j.train.internal.torch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import ai.djl.Device;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.pytorch.engine.PtNDManager;
import ai.djl.pytorch.engine.PtSymbolBlock;
import ai.djl.pytorch.jni.IValueUtils;
import ai.djl.pytorch.jni.JniUtils;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Operations of PyTorch that DJL does not bind. Each is an expression in TorchScript, which runs
 * under autograd. DJL's own casts drop the gradient, and abort the process for bf16.
 */
enum Kernel {
  /** PyTorch numbers its types: 15 is bf16, and 6 is fp32. */
  TO_BF16("x", "torch.to(x, 15)"),
  TO_FP32("x", "torch.to(x, 6)"),
  GELU_TANH("x", "torch.gelu(x, approximate='tanh')"),
  RMS_NORM(
      "x gain epsilon", "torch.rms_norm(torch.to(x, 6), torch.size(gain), gain, float(epsilon))"),
  /** y + x · weightᵀ in one pass, for [1, N, ...]. */
  ADD_PRODUCT(
      "y x weight",
      "torch.unsqueeze(torch.addmm(torch.squeeze(y, 0), torch.squeeze(x, 0), torch.t(weight)), 0)"),
  /** Takes [B, heads, T, size], and never holds all scores at once. It is no faster in bf16. */
  ATTENTION(
      "queries keys values bias scale",
      "torch.scaled_dot_product_attention("
          + "torch.to(queries, 6), torch.to(keys, 6), torch.to(values, 6), bias, scale=float(scale))");

  private static final Map<Kernel, PtSymbolBlock> LOADED = new ConcurrentHashMap<>();

  private final String source;

  Kernel(String operands, String expression) {
    source =
        """
        class Kernel(Module):
          __parameters__ = []
          __buffers__ = []
          training : bool
          def forward(self: __torch__.Kernel, %s) -> Tensor:
            return %s
        """
            .formatted(
                Stream.of(operands.split(" "))
                    .map(name -> name + ": Tensor")
                    .collect(Collectors.joining(", ")),
                expression);
  }

  Tensor apply(Tensor... operands) {
    NDList arrays = new NDList();
    Stream.of(operands).map(TorchTensor::of).forEach(arrays::add);
    // The optimizer would compile anew for each shape, and round otherwise once it has.
    JniUtils.setGraphExecutorOptimize(false);
    PtSymbolBlock module = LOADED.computeIfAbsent(this, Kernel::load);
    return new TorchTensor(IValueUtils.forward(module, arrays, /* isTrain= */ true).head());
  }

  /** A saved module is a zip file of its code, and of pickles that here hold nothing. */
  private PtSymbolBlock load() {
    Map<String, String> entries =
        Map.of(
            "version", "10\n",
            "code/__torch__.py", source,
            "constants.pkl", "\200\2).",
            "data.pkl", "\200\2c__torch__\nKernel\n)\201}(X\10\0\0\0training\210ub.");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
        for (Map.Entry<String, String> entry : entries.entrySet()) {
          zip.putNextEntry(new ZipEntry("kernel/" + entry.getKey()));
          zip.write(entry.getValue().getBytes(ISO_8859_1));
        }
      }
      return JniUtils.loadModule(
          (PtNDManager) NDManager.newBaseManager(Device.cpu(), "PyTorch"),
          new ByteArrayInputStream(bytes.toByteArray()),
          /* mapLocation= */ false,
          /* hasSize= */ false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

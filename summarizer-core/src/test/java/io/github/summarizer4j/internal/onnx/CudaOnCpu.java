package io.github.summarizer4j.internal.onnx;

import io.github.summarizer4j.Device;

/**
 * Gets the graphs that a GPU would get, and runs them on the CPU. With the system property {@code
 * device=CUDA}, which benchmarks/gpu sets, and a runtime for CUDA, they run on the GPU itself.
 */
public final class CudaOnCpu extends WatchedCpu {
  @Override
  public Device device() {
    return Device.CUDA;
  }

  @Override
  Session.Settings settings(int threads) {
    boolean onGpu = "CUDA".equals(System.getProperty("device")) && Cuda.isLinked();
    return onGpu ? Cuda::configure : super.settings(threads);
  }
}

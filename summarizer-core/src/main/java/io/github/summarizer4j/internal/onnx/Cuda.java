package io.github.summarizer4j.internal.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtProvider;
import ai.onnxruntime.OrtSession.SessionOptions;
import ai.onnxruntime.providers.OrtCUDAProviderOptions;
import io.github.summarizer4j.Device;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.internal.weights.Weight;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The first GPU that CUDA shows this process. */
final class Cuda implements Processor {
  private Cuda() {}

  /** Throws an error that names what is missing unless a small graph runs on the GPU. */
  static Processor required() {
    if (!isLinked()) {
      throw new SummarizerException(
          "CUDA is missing from this class path: depend on summarizer-cuda in place of"
              + " summarizer-core");
    }
    Cuda cuda = new Cuda();
    try {
      probe(cuda);
    } catch (SummarizerException e) {
      throw new SummarizerException(
          "CUDA cannot be used. It needs an NVIDIA GPU, its driver, and on the library path cuDNN 9 and CUDA"
              + " (cudart, cuBLAS, cuRAND): 12 for summarizer-cuda, 13 for ONNX Runtime's wheel. "
              + e.getMessage(),
          e);
    }
    return cuda;
  }

  static Optional<Processor> ifUsable() {
    try {
      return isLinked() ? Optional.of(required()) : Optional.empty();
    } catch (SummarizerException e) {
      System.getLogger(Cuda.class.getName())
          .log(System.Logger.Level.INFO, "Running on the CPU. " + e.getMessage());
      return Optional.empty();
    }
  }

  @Override
  public Device device() {
    return Device.CUDA;
  }

  @Override
  public Session load(Graph graph, int threads) {
    return new Session(graph, Cuda::configure);
  }

  static boolean isLinked() {
    return OrtEnvironment.getAvailableProviders().contains(OrtProvider.CUDA);
  }

  static void configure(SessionOptions options) throws OrtException {
    options.setIntraOpNumThreads(1);
    try (OrtCUDAProviderOptions cuda = new OrtCUDAProviderOptions(0)) {
      cuda.add("use_tf32", "0"); // It would round fp32 products, which exact mode promises.
      cuda.add("arena_extend_strategy", "kSameAsRequested"); // Doubling soon takes the whole GPU.
      options.addCUDA(cuda);
    }
  }

  /**
   * Some faults show only in a run: a GPU that the kernels were not built for, or a missing cuDNN,
   * which is loaded for the first operator that needs it, such as this LSTM.
   */
  static void probe(Processor processor) {
    Graph graph = new Graph();
    Tensor x = graph.floats("x");
    Tensor weight =
        graph.weight("weight", Weight.of(List.of(1, 8, 2), Weight.Type.F32, new float[16]));
    graph.output("y", graph.op("LSTM", Map.of("hidden_size", 2), x.matmul(x), weight, weight));
    Workspace workspace = new Workspace();
    try (Session session = processor.load(graph, 1)) {
      session.run(Map.of("x", workspace.floats("x", 1, 2, 2).tensor()), Map.of()).close();
    } finally {
      workspace.release();
    }
  }
}

package io.github.summarizer4j.benchmarks;

import ai.onnxruntime.OnnxTensor;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.Trace;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.internal.layers.Linear;
import io.github.summarizer4j.internal.onnx.Graph;
import io.github.summarizer4j.internal.onnx.Int8Backend;
import io.github.summarizer4j.internal.onnx.NativeRuntime;
import io.github.summarizer4j.internal.onnx.Processor;
import io.github.summarizer4j.internal.onnx.Session;
import io.github.summarizer4j.internal.onnx.Workspace;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.QuantizedMatrices;
import io.github.summarizer4j.internal.weights.Quantizer;
import io.github.summarizer4j.internal.weights.Safetensors;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.internal.weights.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * How far a model's batches are, on one core, from the time that its weights' products alone need:
 * DATASET ROWS WORK_DIR MODEL. The limit multiplies each token read and each token written by its
 * layers' weights once, at the best rate of the int8 kernel.
 */
public final class KernelLimit {
  private static final int SIZE = 1024;
  private static final int ROWS = 512;

  /** Tables are looked up, and the layers of sentences run too seldom to count. */
  private static final String UNCOUNTED =
      ".*(embed|shared|lm_head|position|bias|sentence|^salience).*";

  private static final String ON_SOURCE =
      "(model\\.)?encoder.*|.*(encoder_attn\\.[kv]_|EncDecAttention\\.[kv]\\.).*|(word|key).*";

  private KernelLimit() {}

  public static void main(String[] arguments) throws IOException {
    NativeRuntime.load();
    int count = Integer.parseInt(arguments[1]);
    List<String> texts = Subject.rows(arguments[0], count).stream().map(Example::document).toList();
    double rate = productsPerSecond(Files.createDirectories(Path.of(arguments[2])));
    Weights weights = Weights.of(Subject.files(arguments[3]));
    try (Summarizer summarizer = Subject.builder(arguments[3]).threads(1).build()) {
      List<Trace> traces =
          summarizer.summarizeAll(texts, SummaryOptions.builder().trace(true).build()).stream()
              .flatMap(summary -> summary.trace().stream())
              .toList();
      double read =
          traces.stream().mapToInt(it -> it.sourceTokens().size()).average().orElseThrow();
      double written = traces.stream().mapToInt(it -> it.steps().size()).average().orElseThrow();
      double limit = (read * count(weights, true) + written * count(weights, false)) / rate;
      long start = System.nanoTime();
      summarizer.summarizeAll(texts);
      double seconds = (System.nanoTime() - start) / 1e9 / texts.size();
      System.out.printf(
          Locale.ROOT,
          "%.0f billion products/s; %.0f tokens read, %.0f written; limit %.1f ms, taken %.1f ms: %.1f times%n",
          rate / 1e9,
          read,
          written,
          1000 * limit,
          1000 * seconds,
          seconds / limit);
    }
  }

  private static long count(Weights weights, boolean onSource) {
    return weights.byName().entrySet().stream()
        .filter(it -> !it.getKey().matches(UNCOUNTED) && it.getKey().matches(ON_SOURCE) == onSource)
        .map(it -> it.getValue().shape())
        .filter(shape -> shape.size() == 2)
        .mapToLong(shape -> (long) shape.get(0) * shape.get(1))
        .sum();
  }

  /** Of a large product whose weights stay in the cache, with the rounding of its rows. */
  private static double productsPerSecond(Path work) throws IOException {
    Weight matrix = Weight.of(List.of(SIZE, SIZE), Weight.Type.F32, new float[SIZE * SIZE]);
    Safetensors.write(Map.of("layer.weight", matrix), work.resolve(ModelFiles.WEIGHTS));
    Graph graph = new Graph();
    Int8Backend backend =
        new Int8Backend(
            graph,
            Weights.of(ModelFiles.in(work)),
            new QuantizedMatrices(work, new Quantizer(Int8Backend.weightLevels(), 1)));
    graph.output("y", Linear.withoutBias(backend, "layer", SIZE, SIZE).apply(graph.floats("x")));
    Workspace workspace = new Workspace();
    Map<String, OnnxTensor> inputs = Map.of("x", workspace.floats("x", 1, ROWS, SIZE).tensor());
    long fastest = Long.MAX_VALUE;
    try (Session session = Processor.cpu().load(graph, 1)) {
      for (int run = 0; run < 200; run++) {
        long start = System.nanoTime();
        session.run(inputs, Map.of()).close();
        fastest = Math.min(fastest, System.nanoTime() - start);
      }
    } finally {
      workspace.release();
    }
    return 1e9 * ROWS * SIZE * SIZE / fastest;
  }
}

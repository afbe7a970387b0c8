package io.github.summarizer4j.internal.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.summarizer4j.internal.layers.Linear;
import io.github.summarizer4j.internal.tensor.Backend;
import io.github.summarizer4j.internal.tensor.Heads;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.QuantizedMatrices;
import io.github.summarizer4j.internal.weights.Quantizer;
import io.github.summarizer4j.internal.weights.Safetensors;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.internal.weights.Weights;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransformerOperationsTest {
  private final Random random = new Random(3);
  private final Graph graph = new Graph();
  private int outputs;

  private Weight noise(Integer... shape) {
    float[] values = new float[Arrays.stream(shape).reduce(1, Math::multiplyExact)];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) random.nextGaussian();
    }
    return Weight.of(List.of(shape), Weight.Type.F32, values);
  }

  private Tensor constant(Integer... shape) {
    return graph.weight("noise " + random.nextLong(), noise(shape));
  }

  private float[] evaluate(Tensor tensor) {
    String name = "output " + outputs++;
    graph.output(name, tensor);
    try (Session session = Processor.cpu().load(graph, 1);
        Session.Outputs result = session.run(Map.of(), Map.of())) {
      FloatBuffer buffer = result.get(name).getFloatBuffer();
      float[] values = new float[buffer.remaining()];
      buffer.get(values);
      return values;
    }
  }

  /** Other back ends inherit the interface's own definitions, so the fused kernels must agree. */
  private void assertFusedEqualsDefinition(Function<Backend, Tensor> operation) {
    Backend definitions =
        (Backend)
            Proxy.newProxyInstance(
                Backend.class.getClassLoader(),
                new Class<?>[] {Backend.class},
                InvocationHandler::invokeDefault);
    Backend fused = new OnnxBackend(graph, new Weights(Map.of(), "nowhere"));
    assertThat(evaluate(operation.apply(fused)))
        .containsExactly(evaluate(operation.apply(definitions)), within(1e-5f));
  }

  @Test
  void layerNorm() {
    Tensor x = constant(2, 3, 8);
    Tensor gain = constant(8);
    Tensor bias = constant(8);
    assertFusedEqualsDefinition(backend -> backend.layerNorm(x, 8, gain, bias, 1e-5f));
  }

  @Test
  void attention() {
    Tensor queries = constant(2, 3, 8);
    Tensor keys = constant(2, 5, 8);
    Tensor values = constant(2, 5, 8);
    for (Tensor bias : Arrays.asList(null, constant(2, 1, 3, 5), constant(1, 2, 3, 5))) {
      assertFusedEqualsDefinition(
          backend -> backend.attention(Heads.sharing(8, 2), queries, keys, values, bias));
    }
  }

  @Test
  void int8AttentionWithinASourceIsNearFp32s() {
    Heads heads = Heads.sharing(32, 2);
    Tensor queries = constant(1, 9, 32);
    Tensor keys = constant(1, 9, 32);
    Tensor values = constant(1, 9, 32);
    Backend fp32 = new OnnxBackend(graph, new Weights(Map.of(), "nowhere"));
    SourceAttention int8 = new Int8Attention(graph, Int8Backend.weightLevels());

    for (Tensor bias : Arrays.asList(null, constant(1, 2, 9, 9))) {
      assertThat(evaluate(int8.within(heads, queries, keys, values, bias)))
          .containsExactly(
              evaluate(fp32.attention(heads, queries, keys, values, bias)), within(0.06f));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 70})
  void eachDocumentRecallsItsOwnSource(int length) {
    Heads heads = Heads.sharing(32, 2);
    Weights none = new Weights(Map.of(), "nowhere");
    List<Weight> keys = List.of(noise(1, length, 32), noise(1, 5, 32));
    List<Weight> values = List.of(noise(1, length, 32), noise(1, 5, 32));
    List<Weight> queries = List.of(noise(1, 4, 32), noise(1, 1, 32));
    List<Function<Graph, SourceAttention>> kinds =
        List.of(
            it -> new MappedBackend(it, none).sourceAttention(),
            it -> new Int8Attention(it, Int8Backend.weightLevels()));
    Backend fp32 = new OnnxBackend(graph, none);
    IntFunction<Tensor> alone =
        i ->
            fp32.attention(
                heads,
                graph.weight("q" + i, queries.get(i)),
                graph.weight("k" + i, keys.get(i)),
                graph.weight("v" + i, values.get(i)),
                null);
    float[] expected = evaluate(alone.apply(0).concat(1, alone.apply(1)));

    for (Function<Graph, SourceAttention> kind : kinds) {
      Graph encoder = new Graph();
      Graph step = new Graph();
      List<Tensor> parts =
          List.of(step.weight("q0", queries.get(0)), step.weight("q1", queries.get(1)));
      for (int i = 0; i < 2; i++) {
        kind.apply(encoder)
            .memorize(
                "source " + i,
                heads,
                encoder.weight("k" + i, keys.get(i)),
                encoder.weight("v" + i, values.get(i)));
      }
      PackedRows rows = new PackedRows(new MappedBackend(step, none), parts, null);
      step.output(
          "context",
          kind.apply(step)
              .recall(i -> "source " + i, heads, rows.join(1, parts::get), rows)
              .context());
      try (Session encoding = Processor.cpu().load(encoder, 1);
          Session stepping = Processor.cpu().load(step, 1);
          Session.Outputs memory = encoding.run(Map.of(), Map.of());
          Session.Outputs read = stepping.run(memory.all(), Map.of())) {
        float[] context = new float[expected.length];
        read.get("context").getFloatBuffer().get(context);
        assertThat(context).containsExactly(expected, within(0.06f));
      }
    }
  }

  @Test
  void int8ProductsAreNearFp32sWithAndWithoutAReLU(@TempDir Path folder) throws IOException {
    Safetensors.write(Map.of("layer.weight", noise(16, 64)), folder.resolve(ModelFiles.WEIGHTS));
    Weights weights = Weights.of(ModelFiles.in(folder));
    QuantizedMatrices matrices =
        new QuantizedMatrices(folder, new Quantizer(Int8Backend.weightLevels(), 32));
    Tensor negative = constant(1, 64).relu().times(-1).plus(-1);

    for (UnaryOperator<Tensor> activation :
        List.<UnaryOperator<Tensor>>of(Tensor::relu, Tensor::tanh)) {
      Tensor x = activation.apply(constant(3, 64).concat(0, negative));
      assertThat(
              evaluate(
                  Linear.withoutBias(new Int8Backend(graph, weights, matrices), "layer", 64, 16)
                      .apply(x)))
          .containsExactly(
              evaluate(
                  Linear.withoutBias(new OnnxBackend(graph, weights), "layer", 64, 16).apply(x)),
              within(0.5f));
    }
  }

  @Test
  void anInt8RowIgnoresItsNeighbours(@TempDir Path folder) throws IOException {
    Safetensors.write(Map.of("layer.weight", noise(16, 64)), folder.resolve(ModelFiles.WEIGHTS));
    Weights weights = Weights.of(ModelFiles.in(folder));
    QuantizedMatrices matrices =
        new QuantizedMatrices(folder, new Quantizer(Int8Backend.weightLevels(), 1));
    Linear int8 = Linear.withoutBias(new Int8Backend(graph, weights, matrices), "layer", 64, 16);
    Linear fp32 = Linear.withoutBias(new OnnxBackend(graph, weights), "layer", 64, 16);
    Tensor row = constant(1, 64);

    float[] alone = evaluate(int8.apply(row));
    float[] among = evaluate(int8.apply(row.concat(0, constant(1, 64).times(1000), row.times(0))));
    assertThat(alone).containsExactly(evaluate(fp32.apply(row)), within(0.5f));
    assertThat(Arrays.copyOf(among, 16)).containsExactly(alone, within(1e-5f));
    assertThat(Arrays.copyOfRange(among, 32, 48)).containsExactly(new float[16], within(0f));
  }
}

package io.github.summarizer4j.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.NDManager;
import io.github.summarizer4j.network.SentenceGraph;
import io.github.summarizer4j.network.SourceFeed;
import io.github.summarizer4j.tensor.Tensor;
import io.github.summarizer4j.train.torch.Torch;
import io.github.summarizer4j.train.torch.TorchInputs;
import io.github.summarizer4j.train.torch.TorchTensor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SentenceGraphTest {
  private static final int SIZE = 6;
  private static final int PADDING = 2;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 32})
  void pageRankAgreesWithAnLuSolveAndIgnoresPadding(int sentences) {
    Random random = new Random(sentences);
    int height = sentences + PADDING;
    float[] vectors = new float[(height + 1) * SIZE];
    for (int i = 0; i < vectors.length; i++) {
      vectors[i] = (float) random.nextGaussian(0.4, 1);
    }
    float[] mask = new float[height];
    Arrays.fill(mask, 0, sentences, 1);

    try (NDManager manager = Torch.start(1)) {
      TorchInputs inputs = new TorchInputs(manager);
      inputs.floats("state", Arrays.copyOf(vectors, SIZE), 1, 1, SIZE);
      inputs.floats("nodes", Arrays.copyOfRange(vectors, SIZE, vectors.length), 1, height, SIZE);
      inputs.floats(SourceFeed.SENTENCE_MASK, mask, 1, height);
      inputs.indices(SourceFeed.POSITIONS, LongStream.range(0, height).toArray(), height);
      Map<String, Tensor> memory = new HashMap<>();
      SentenceGraph.POSITIVE.remember(inputs.floats("nodes"), inputs, memory);
      inputs.putAll(memory);
      float[] ranks =
          TorchTensor.of(SentenceGraph.POSITIVE.pageRank(inputs.floats("state"), inputs))
              .toFloatArray();

      RealVector expected = textbookPageRank(vectors, sentences + 1);
      for (int k = 0; k < height; k++) {
        assertThat((double) ranks[k])
            .isCloseTo(k < sentences ? expected.getEntry(k + 1) : 0, within(1e-5));
      }
    }
  }

  /** (1 − λ)(I − λAD⁻¹)⁻¹y, restarting at node 0. */
  private static RealVector textbookPageRank(float[] vectors, int nodes) {
    RealMatrix walk = MatrixUtils.createRealMatrix(nodes, nodes);
    for (int from = 0; from < nodes; from++) {
      RealVector edges = new ArrayRealVector(nodes);
      for (int to = 0; to < nodes; to++) {
        edges.setEntry(to, Math.max(0, node(vectors, from).cosine(node(vectors, to))));
      }
      walk.setColumnVector(from, edges.mapDivide(edges.getL1Norm()));
    }
    RealVector restart = new ArrayRealVector(nodes);
    restart.setEntry(0, 1 - 0.9);
    RealMatrix system =
        MatrixUtils.createRealIdentityMatrix(nodes).subtract(walk.scalarMultiply(0.9));
    return new LUDecomposition(system).getSolver().solve(restart);
  }

  private static RealVector node(float[] vectors, int index) {
    double[] values = new double[SIZE];
    Arrays.setAll(values, i -> vectors[index * SIZE + i]);
    return new ArrayRealVector(values);
  }
}

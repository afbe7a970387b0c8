package io.github.summarizer4j.network;

import io.github.summarizer4j.tensor.Elementwise;
import io.github.summarizer4j.tensor.Tensor;
import java.util.Map;

/**
 * The graph of equation 5.14, whose nodes are the sentences and the decoder's state and whose edges
 * are their cosines. Only the decoder's edges change from step to step.
 */
public final class SentenceGraph {
  /** λ, the chance that the walk goes on and does not restart at the decoder's node. */
  public static final float DAMPING = 0.9f;

  private static final String DIRECTIONS = "graph.directions";
  private static final String DEGREES = "graph.degrees";
  private static final String DAMPED_EDGES = "graph.damped_edges";
  private static final String IDENTITY = "graph.identity";

  private SentenceGraph() {}

  /**
   * Puts the part that no step changes into {@code memory}.
   *
   * @param sentences [B, K, H]
   * @param mask [B, K]; padding gets only an edge to itself, so that no walk reaches it
   * @param positions [K] the numbers from 0
   */
  public static void remember(
      Tensor sentences, Tensor mask, Tensor positions, Map<String, Tensor> memory) {
    Tensor identity = positions.unsqueeze(1).equalTo(positions);
    Tensor units = unit(sentences).times(mask.unsqueeze(2));
    Tensor directions = units.permute(0, 2, 1);
    Tensor edges =
        units.matmul(directions).relu().plus(identity.times(mask.oneMinus().unsqueeze(2)));
    memory.put(DIRECTIONS, directions);
    memory.put(DEGREES, edges.sum(1));
    memory.put(DAMPED_EDGES, edges.times(DAMPING).unsqueeze(1));
    memory.put(IDENTITY, identity);
  }

  /**
   * Personalized PageRank from the decoder's node, equation 5.17 before its sigmoid, as (1 − λ) D
   * (D − λA)⁻¹ y. The decoder's row and column are eliminated by hand, which leaves a K × K system.
   *
   * @param states [B, T, H]
   * @return [B, T, K]
   */
  public static Tensor pageRank(Tensor states, Inputs memory) {
    Tensor links = unit(states).matmul(memory.floats(DIRECTIONS)).relu();
    Tensor degrees = links.plus(memory.floats(DEGREES));
    Tensor system =
        degrees.unsqueeze(2).times(memory.floats(IDENTITY)).minus(memory.floats(DAMPED_EDGES));
    Tensor walk = links.unsqueeze(2).matmul(system.inverse()).squeeze(2);
    Tensor pivot = links.times(walk.times(-DAMPING * DAMPING).plus(1)).sum(2).plus(1 - DAMPING);
    return degrees.times(walk).times((1 - DAMPING) * DAMPING).dividedBy(pivot);
  }

  private static Tensor unit(Tensor vectors) {
    return vectors.dividedBy(vectors.times(vectors).sum(2).plus(1e-12f).apply(Elementwise.SQRT));
  }
}

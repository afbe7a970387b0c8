package io.github.summarizer4j.network;

import io.github.summarizer4j.tensor.Backend;
import io.github.summarizer4j.tensor.Backend.Scan;
import io.github.summarizer4j.tensor.Linear;
import io.github.summarizer4j.tensor.Parameter;
import io.github.summarizer4j.tensor.Parameter.Initializer;
import io.github.summarizer4j.tensor.Tensor;
import java.util.List;
import java.util.Map;

/**
 * Additive attention over the source's words, which sees how much earlier steps attended to each.
 * Keys are kept as [B, A, M], so that every kernel runs along the long axis.
 */
final class CoverageAttention {
  static final String COVERAGE = "state.coverage";
  static final String PREVIOUS = "state.attention";

  private static final String KEYS = "attention.keys";

  private final Backend backend;
  private final Linear key;
  private final Linear query;
  private final Tensor coverageWeight;
  private final Tensor energyWeight;

  /**
   * What a block of steps attended to.
   *
   * @param weights [B, T, M]
   * @param overlap [B, T, 1] the coverage loss of equation 5.20
   * @param coverage [B, 1, M] after the last step
   * @param last [B, 1, M] the last step's weights
   */
  record Attended(Tensor weights, Tensor overlap, Tensor coverage, Tensor last) {}

  CoverageAttention(Backend backend, NetworkConfig config) {
    this.backend = backend;
    int size = config.attention();
    key = Linear.of(backend, "key", config.hidden(), size);
    query = Linear.withoutBias(backend, "query", config.hidden(), size);
    coverageWeight = backend.parameter(Parameter.of("covered", Initializer.values(0), size));
    energyWeight = backend.parameter(Parameter.of("v", Initializer.normal(0.1), size));
  }

  void remember(Tensor words, Map<String, Tensor> memory) {
    memory.put(KEYS, key.apply(words).permute(0, 2, 1));
  }

  /**
   * Attends at each of T positions.
   *
   * @param states [B, T, H] the decoder's
   * @param bias [B, T, M] added to the energies
   * @param momentum [B, T, 1] the weight of the previous attention, moved one word on
   */
  Attended attend(Tensor states, Tensor bias, Tensor momentum, Inputs inputs) {
    Tensor keys = inputs.floats(KEYS);
    Tensor ones = inputs.floats(COVERAGE).filled(1);
    Tensor energyRow = energyWeight.reshape(1, 1, -1);
    // Columns [query, coverage weight], so that one product adds both terms to every word.
    Tensor terms =
        query
            .apply(states)
            .unsqueeze(3)
            .pad(0, 1, 0)
            .plus(coverageWeight.unsqueeze(1).pad(1, 0, 0));
    Scan scan =
        backend.scan(
            List.of(inputs.floats(COVERAGE), inputs.floats(PREVIOUS)),
            List.of(terms, bias, momentum),
            (carried, step) -> {
              Tensor coverage = carried.get(0);
              // Equations 5.5 and 5.19. Coverage sums earlier steps only, unlike 5.18 as printed.
              Tensor sum = step.get(0).squeeze(1).matmul(ones.concat(1, coverage)).plus(keys);
              Tensor energy = energyRow.matmul(sum.tanh()).plus(step.get(1));
              Tensor movedOn = carried.get(1).pad(1, -1, 0).times(step.get(2));
              Tensor weights = energy.plus(movedOn).softmax();
              return new Scan(List.of(coverage.plus(weights), weights), List.of(weights, coverage));
            });
    Tensor weights = scan.outputs().get(0);
    Tensor overlap = weights.min(scan.outputs().get(1)).sum(2);
    return new Attended(weights, overlap, scan.carried().get(0), scan.carried().get(1));
  }
}

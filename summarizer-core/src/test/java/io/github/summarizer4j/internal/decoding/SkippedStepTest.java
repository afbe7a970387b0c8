package io.github.summarizer4j.internal.decoding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkippedStepTest {
  private static final int STOP = 0;
  private static final int START = 9;

  /** The opening 1 must go on with 2 and 3, and the opening 5 with 6. */
  private record Runs(int last) implements Rule {
    @Override
    public OptionalInt onlyToken() {
      return last == 1 || last == 2 || last == 5 ? OptionalInt.of(last + 1) : OptionalInt.empty();
    }

    @Override
    public void apply(Candidates candidates) {}

    @Override
    public Rule after(int token, Candidates candidates) {
      return new Runs(token);
    }
  }

  /** Offers two openings, and after them only the stop. */
  private record Decoder(boolean skips, List<int[]> scored) implements StepDecoder {
    @Override
    public boolean skip(int[] parents, int[] tokens) {
      return skips;
    }

    @Override
    public boolean prepare(int[] parents, int[] tokens, int wanted) {
      return scored.add(tokens);
    }

    @Override
    public void offer(List<Candidates> next) {
      if (scored.size() == 1) {
        next.get(0).add(1, -1);
        next.get(0).add(5, -2);
      } else {
        next.forEach(beam -> beam.add(STOP, -4));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anOnlyTokenCostsNothingAndAStepOfThoseNeedsNoRun(boolean skips) {
    Decoder decoder = new Decoder(skips, new ArrayList<>());
    BeamSearch search =
        new BeamSearch(
            new BeamSearch.Settings(2, START, STOP, 9, Scoring.PLAIN, 2, Double.POSITIVE_INFINITY),
            List.of(new Runs(START)),
            decoder);

    while (!search.isDone()) {
      search.prepare();
      search.step();
    }

    assertThat(search.ranked())
        .extracting(Hypothesis::tokens)
        .containsExactly(new int[] {1, 2, 3, STOP}, new int[] {5, 6, STOP});
    assertThat(search.ranked()).extracting(Hypothesis::score).containsExactly(-5.0, -6.0);
    assertThat(decoder.scored()).hasSize(skips ? 3 : 4);
  }
}

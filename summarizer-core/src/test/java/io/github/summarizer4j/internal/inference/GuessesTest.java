package io.github.summarizer4j.internal.inference;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.internal.writing.Source;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class GuessesTest {
  private static final int[] IDS = {10, 11, 12, 13, 14};
  private final Guesses guesses =
      new Guesses(
          new Source(
              "", IDS, 0, Collections.nCopies(IDS.length, new Span(0, 0)), List.of(), new int[0]),
          1);

  private static Position after(int... tokens) {
    Position position = new Position(0);
    for (int token : tokens) {
      position = position.followedBy(token);
    }
    return position;
  }

  @Test
  void manyBeamsTakeALongerCopy() {
    assertThat(guesses.after(after(7, 12), 1)).hasValue(13);
    assertThat(guesses.after(after(7, 12), 4)).isEmpty();
    assertThat(guesses.after(after(10, 11, 12), 4)).hasValue(13);
  }

  @Test
  void aBeamLearnsWhatAnotherWasSureOf() {
    Position other = after(5, 6, 7);
    other.nextTokens = new int[] {8};
    other.nextScores = new float[] {-0.1f};
    guesses.learn(other);

    assertThat(guesses.after(after(4, 6, 7), 4)).hasValue(8);
    other.nextScores[0] = -2;
    assertThat(guesses.after(after(4, 6, 7), 4)).isEmpty();
  }
}

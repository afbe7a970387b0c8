package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.writing.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Guesses the token that will follow a position, for one search. */
final class Guesses {
  private static final double LIKELY = Math.log(0.5);

  private final Source source;
  private final int shortestCopy;

  /** The latest position that ended in each pair of tokens. */
  private final Map<List<Integer>, Position> endings = new HashMap<>();

  /** Takes how many tokens of the source must have been copied before its next is guessed. */
  Guesses(Source source, int shortestCopy) {
    this.source = source;
    this.shortestCopy = shortestCopy;
  }

  /** Beams often write the same phrase at different times, so each learns from the others. */
  void learn(Position computed) {
    endings.put(ending(computed), computed);
  }

  /** The more beams have to be guessed at once, the longer a copy it takes. */
  OptionalInt after(Position position, int beams) {
    if (position.isComputed()) {
      return OptionalInt.of(position.nextTokens[0]);
    }
    Position alike = endings.get(ending(position));
    return alike != null && alike.nextScores[0] > LIKELY
        ? OptionalInt.of(alike.nextTokens[0])
        : source.continuation(position.path(), shortestCopy + beams / 2);
  }

  private static List<Integer> ending(Position position) {
    return List.of(position.parent == null ? -1 : position.parent.token, position.token);
  }
}

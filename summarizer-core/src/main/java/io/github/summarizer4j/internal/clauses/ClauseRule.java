package io.github.summarizer4j.internal.clauses;

import io.github.summarizer4j.internal.decoding.Candidates;
import io.github.summarizer4j.internal.decoding.Rule;
import io.github.summarizer4j.internal.models.pointer.SourceIds;
import io.github.summarizer4j.internal.models.pointer.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/**
 * Allows only the tokens that keep the output a sequence of whole source clauses. A summary
 * sentence may open at a main clause, pass over asides, take its verb from another sentence with
 * the same subject, and end where its clauses are complete; it keeps every {@link Qualifier}, and
 * makes no cut that the {@link CutClassifier} doubts.
 */
public final class ClauseRule implements Rule {
  private final Cuts cuts;
  private final int[] ids;

  /** Cheapest first. Empty before the first token. */
  private final List<Reading> readings;

  private final List<Reading> next = new ArrayList<>();

  /** Draws on the sentences that {@code cuts} has admitted. */
  public ClauseRule(Cuts cuts, SourceIds source) {
    this(cuts, source.ids(), List.of());
    cuts.extend(null, next);
  }

  private ClauseRule(Cuts cuts, int[] ids, List<Reading> readings) {
    this.cuts = cuts;
    this.ids = ids;
    this.readings = readings;
    readings.forEach(reading -> cuts.extend(reading, next));
  }

  @Override
  public void apply(Candidates candidates) {
    float paid = readings.isEmpty() ? 0 : readings.get(0).cost();
    int[] allowed = new int[next.size()];
    Arrays.setAll(allowed, option -> tokenOf(next.get(option)));
    for (int i = 0; i < candidates.size(); i++) {
      int token = candidates.token(i);
      if (token == Vocabulary.STOP) {
        continue;
      }
      float cheapest = Costs.NEVER;
      for (int option = 0; option < allowed.length; option++) {
        if (allowed[option] == token) {
          cheapest = Math.min(cheapest, next.get(option).cost());
        }
      }
      candidates.charge(i, cheapest - paid);
    }
  }

  @Override
  public Rule after(int token, Candidates candidates) {
    if (token == Vocabulary.STOP) {
      return this;
    }
    List<Reading> matching = new ArrayList<>(next);
    matching.removeIf(reading -> tokenOf(reading) != token);
    matching.sort(Comparator.comparingDouble(Reading::cost));
    // Once a sentence has ended, only its cheapest reading matters.
    return new ClauseRule(
        cuts, ids, token == Vocabulary.SENTENCE_END ? matching.subList(0, 1) : matching);
  }

  /** Most tokens only go on with a clause. Between sentences, the summary may also stop. */
  @Override
  public OptionalInt onlyToken() {
    if (next.isEmpty() || readings.isEmpty() || readings.get(0).token() == Reading.SENTENCE_END) {
      return OptionalInt.empty();
    }
    int token = tokenOf(next.get(0));
    for (Reading reading : next) {
      if (tokenOf(reading) != token) {
        return OptionalInt.empty();
      }
    }
    return OptionalInt.of(token);
  }

  /** The source position of each token written before the stop, or -1 for a sentence's end. */
  public List<Integer> positions() {
    return readings.isEmpty() ? List.of() : readings.get(0).positions();
  }

  private int tokenOf(Reading reading) {
    return reading.token() == Reading.SENTENCE_END ? Vocabulary.SENTENCE_END : ids[reading.token()];
  }
}

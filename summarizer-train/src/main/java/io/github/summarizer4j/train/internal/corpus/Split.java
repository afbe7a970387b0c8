package io.github.summarizer4j.train.internal.corpus;

import io.github.summarizer4j.data.Example;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The rows to learn from, and those to measure on. Without files for these, some are held out. */
public record Split(Corpus train, Corpus validation) {
  /** Makes the encoder of a row, which counts what it drops in a tally. */
  public interface Encoders extends Function<Tally, Function<Example, Optional<EncodedExample>>> {}

  /** Where the rows go, and how many of them validation takes at most. */
  public record Stores(ExampleStore train, ExampleStore validation, int mostValidated) {}

  /** The rows to measure on. The caller closes the stream. */
  public Stream<Example> heldOut() {
    Sieve sieve = new Sieve(new Filters(false, 0, 0), new Tally());
    return validation.files().isEmpty()
        ? train.rows().filter(sieve::holdOutSome)
        : validation.rows();
  }

  /** Encodes both parts, and returns what was dropped from the training rows. */
  public Tally encode(
      Filters filters, Encoders encoders, int threads, Stores stores, Consumer<String> report)
      throws IOException {
    Tally tally = new Tally();
    Sieve sieve = new Sieve(filters, tally);
    var uncounted = encoders.apply(new Tally());
    AtomicInteger room = new AtomicInteger(stores.mostValidated());
    if (validation.files().isEmpty()) {
      train.encode(
          row -> room.get() > 0 && sieve.holdOutSome(row) && room.getAndDecrement() > 0,
          uncounted,
          threads,
          stores.validation(),
          repeatedBelow -> {});
      report.accept(
          "Holding out %,d examples for validation".formatted(stores.validation().size()));
    } else {
      validation.encode(
          row -> sieve.holdOut(row) && room.getAndDecrement() > 0,
          uncounted,
          threads,
          stores.validation(),
          report);
    }
    try {
      train.encode(sieve::admits, encoders.apply(tally), threads, stores.train(), report);
    } finally {
      tally.lines().forEach(report);
    }
    return tally;
  }
}

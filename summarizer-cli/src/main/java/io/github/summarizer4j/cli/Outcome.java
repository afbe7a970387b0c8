package io.github.summarizer4j.cli;

import io.github.summarizer4j.SummarizerException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What came of the work on one file or row, whose failure must not stop the others. */
record Outcome<T>(@Nullable T value, String error) {
  static <T> Outcome<T> of(Supplier<T> work) {
    try {
      return new Outcome<>(work.get(), "");
    } catch (SummarizerException e) {
      return new Outcome<>(null, String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      return new Outcome<>(null, e.toString());
    } catch (OutOfMemoryError e) {
      return new Outcome<>(null, "Too large for the memory; give Java more, as with -Xmx2g");
    }
  }

  /** Returns the value, or else hands over the error. */
  Optional<T> orReport(Consumer<String> report) {
    if (value == null) {
      report.accept(error);
    }
    return Optional.ofNullable(value);
  }
}

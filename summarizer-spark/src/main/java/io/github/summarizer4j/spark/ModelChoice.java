package io.github.summarizer4j.spark;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.Precision;
import java.io.Serializable;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Tells an executor what to load. The device and the precision are the writer's alone. */
record ModelChoice(
    ModelOrigin writer,
    @Nullable ModelOrigin checker,
    @Nullable Double supportThreshold,
    Device device,
    Precision precision)
    implements Serializable {
  /** Equal for choices that one loaded model can serve. */
  List<?> key(int threads) {
    List<?> checking = checker == null ? List.of() : List.of(checker.key(), threshold());
    return List.of(writer.key(), checking, device, precision, threads);
  }

  /** Empty for the checker's own. */
  OptionalDouble threshold() {
    return supportThreshold == null ? OptionalDouble.empty() : OptionalDouble.of(supportThreshold);
  }

  String name() {
    return checker == null ? writer.name() : writer.name() + ", checked by " + checker.name() + ",";
  }
}

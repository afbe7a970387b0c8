package io.github.summarizer4j.spring;

import io.github.summarizer4j.Summarizer;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;

/**
 * Reports to the application's Micrometer registry, whether Actuator or the application made it.
 */
@ConditionalOnClass(MeterRegistry.class)
class MetricsConfiguration {
  @Bean
  SmartInitializingSingleton summarizerMetrics(
      ObjectProvider<MeterRegistry> registry,
      @Qualifier("summarizer") Summarizer summarizer,
      Calls calls) {
    return () -> registry.ifUnique(it -> bind(it, calls, summarizer.parallelism()));
  }

  private static void bind(MeterRegistry registry, Calls calls, int parallelism) {
    Gauge.builder("summarizer.queue", () -> calls.waiting(parallelism))
        .description("Calls that wait for their turn")
        .register(registry);
    Gauge.builder("summarizer.active", calls::inFlight)
        .description("Calls in flight, at work or waiting")
        .register(registry);
    calls.listen(
        (operation, outcome, nanos) ->
            Timer.builder("summarizer.calls")
                .description("Calls that have ended, and their time with the wait")
                .tags("operation", operation, "outcome", outcome)
                .register(registry)
                .record(nanos, TimeUnit.NANOSECONDS));
  }
}

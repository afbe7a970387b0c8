package io.github.summarizer4j.spring;

import io.github.summarizer4j.Summarizer;
import java.util.Map;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;

/**
 * The health indicator, once for each package that Spring Boot has kept it in. It runs no model: a
 * probe would wait in the queue, and fail when the service is merely busy.
 */
final class HealthConfiguration {
  private static final String NAME = "summarizerHealthIndicator";
  private static final String ENABLED =
      "${management.health.summarizer.enabled:${management.health.defaults.enabled:true}}";

  private HealthConfiguration() {}

  @ConditionalOnClass(HealthIndicator.class)
  @ConditionalOnExpression(ENABLED)
  static class Boot4 {
    @Bean(NAME)
    @ConditionalOnMissingBean(name = NAME)
    HealthIndicator boot4(
        @Qualifier("summarizer") Summarizer summarizer,
        SummarizerProperties properties,
        Calls calls) {
      return () ->
          Health.status(status(calls)).withDetails(details(summarizer, properties, calls)).build();
    }
  }

  @ConditionalOnClass(org.springframework.boot.actuate.health.HealthIndicator.class)
  @ConditionalOnExpression(ENABLED)
  static class Boot3 {
    @Bean(NAME)
    @ConditionalOnMissingBean(name = NAME)
    org.springframework.boot.actuate.health.HealthIndicator boot3(
        @Qualifier("summarizer") Summarizer summarizer,
        SummarizerProperties properties,
        Calls calls) {
      return () ->
          org.springframework.boot.actuate.health.Health.status(status(calls))
              .withDetails(details(summarizer, properties, calls))
              .build();
    }
  }

  private static String status(Calls calls) {
    return calls.isStopped() ? "OUT_OF_SERVICE" : "UP";
  }

  private static Map<String, Object> details(
      Summarizer summarizer, SummarizerProperties properties, Calls calls) {
    return Map.of(
        "model",
            Optional.ofNullable(properties.model()).filter(it -> !it.isEmpty()).orElse("bundled"),
        "device", summarizer.device(),
        "parallelism", summarizer.parallelism(),
        "waiting", calls.waiting(summarizer.parallelism()));
  }
}

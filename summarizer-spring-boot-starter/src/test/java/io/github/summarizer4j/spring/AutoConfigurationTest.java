package io.github.summarizer4j.spring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.SummaryTimeoutException;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.springframework.boot.actuate.health.HealthIndicator;
import org.springframework.boot.actuate.health.Status;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

/** On Spring Boot 3. The example's test runs on Spring Boot 4. */
class AutoConfigurationTest {
  private static final Path ARTICLE = Path.of("../examples/article.txt");

  private final ApplicationContextRunner application =
      new ApplicationContextRunner()
          .withConfiguration(
              AutoConfigurations.of(
                  SummarizerAutoConfiguration.class, MonitoringAutoConfiguration.class))
          .withClassLoader(new FilteredClassLoader("org.springframework.boot.health"));

  @Test
  void propertiesShapeTheBeanAndItsCallsAreCounted() {
    application
        .withBean(SimpleMeterRegistry.class)
        .withPropertyValues(
            "summarizer.threads=1",
            "summarizer.max-words=20",
            "summarizer.style=bullets",
            "summarizer.model=")
        .run(
            context -> {
              Summarizer summarizer = context.getBean(Summarizer.class);
              String text = Files.readString(ARTICLE);
              assertThat(summarizer.summarize(text).text().split("\\s", -1))
                  .startsWith("-")
                  .hasSizeBetween(5, 20);
              SummaryOptions hurried =
                  SummaryOptions.builder().timeout(Duration.ofNanos(1)).build();
              assertThatThrownBy(() -> summarizer.summarize(text, hurried))
                  .isInstanceOf(SummaryTimeoutException.class);

              MeterRegistry metrics = context.getBean(MeterRegistry.class);
              assertThat(metrics.get("summarizer.calls").tag("outcome", "success").timer().count())
                  .isOne();
              assertThat(metrics.get("summarizer.calls").tag("outcome", "timeout").timer().count())
                  .isOne();
              assertThat(metrics.get("summarizer.queue").gauge().value()).isZero();

              HealthIndicator health = context.getBean(HealthIndicator.class);
              assertThat(health.health().getStatus()).isEqualTo(Status.UP);
              assertThat(health.health().getDetails()).containsEntry("model", "bundled");
              context.close();
              assertThat(health.health().getStatus()).isEqualTo(Status.OUT_OF_SERVICE);
              assertThatThrownBy(() -> summarizer.summarize(text))
                  .isInstanceOf(IllegalStateException.class);
            });
  }

  @Test
  void itNeedsNeitherActuatorNorMicrometer() {
    application
        .withClassLoader(
            new FilteredClassLoader(
                "org.springframework.boot.health",
                "org.springframework.boot.actuate",
                "io.micrometer"))
        .run(
            context ->
                assertThat(context)
                    .hasSingleBean(Summarizer.class)
                    .doesNotHaveBean(FactChecker.class)
                    .doesNotHaveBean("summarizerMetrics")
                    .doesNotHaveBean("summarizerHealthIndicator"));
  }

  @Test
  void itGivesWayToTheApplicationsOwnBeanOrItsWish() {
    Summarizer own =
        (text, options) -> {
          throw new AssertionError();
        };
    application
        .withBean("own", Summarizer.class, () -> own)
        .run(context -> assertThat(context).getBean(Summarizer.class).isSameAs(own));
    application
        .withPropertyValues("summarizer.enabled=false")
        .run(context -> assertThat(context).doesNotHaveBean(Summarizer.class));
  }

  @Test
  void aBadSettingStopsTheStartAndIsNamed() {
    refuses("summarizer.max-words=0", "maxWords must be at least 1");
    refuses("summarizer.model=./no-such-folder", "no-such-folder");
    refuses("summarizer.fact-checker.model=./mine", "fact-checker.enabled");
  }

  @Test
  void thePropertiesHaveMetadata() {
    assertThat(Path.of("target/classes/META-INF/spring-configuration-metadata.json"))
        .content(UTF_8)
        .contains(
            "summarizer.queue-limit",
            "summarizer.fact-checker.threshold",
            "How many calls may wait",
            "summarizer.enabled");
  }

  private void refuses(String property, String message) {
    application
        .withPropertyValues(property)
        .run(context -> assertThat(context).getFailure().hasStackTraceContaining(message));
  }
}

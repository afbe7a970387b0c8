package io.github.summarizer4j.spring;

import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.context.annotation.Import;

/** Adds health and metrics, if the summarizer is the starter's. */
@AutoConfiguration(after = SummarizerAutoConfiguration.class)
@ConditionalOnBean(Calls.class)
@Import({
  HealthConfiguration.Boot3.class,
  HealthConfiguration.Boot4.class,
  MetricsConfiguration.class
})
final class MonitoringAutoConfiguration {}

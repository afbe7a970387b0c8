package io.github.summarizer4j.spring;

import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerBuilder;
import io.github.summarizer4j.SummaryOptions;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;

/**
 * Creates a {@link Summarizer} from {@link SummarizerProperties}, with its health indicator and
 * metrics, unless the application has one of its own. The model is loaded at start-up, so one that
 * cannot run stops the application there.
 */
@AutoConfiguration
@ConditionalOnMissingBean(Summarizer.class)
@ConditionalOnProperty(name = "summarizer.enabled", matchIfMissing = true)
@EnableConfigurationProperties(SummarizerProperties.class)
public final class SummarizerAutoConfiguration {
  SummarizerAutoConfiguration() {}

  @Bean
  Calls summarizerCalls() {
    return new Calls();
  }

  @Bean
  @ConditionalOnMissingBean
  @ConditionalOnProperty("summarizer.fact-checker.enabled")
  FactChecker factChecker(SummarizerProperties properties) {
    return properties.factCheckerBuilder().build();
  }

  @Bean
  Summarizer summarizer(
      SummarizerProperties properties, ObjectProvider<FactChecker> checker, Calls calls) {
    SummaryOptions defaults = properties.options();
    SummarizerBuilder builder = properties.summarizerBuilder();
    if (Boolean.TRUE.equals(properties.factChecker().enabled())) {
      builder.factChecker(checker.getObject());
    }
    return new ManagedSummarizer(builder.build(), defaults, properties.shutdownTimeout(), calls);
  }
}

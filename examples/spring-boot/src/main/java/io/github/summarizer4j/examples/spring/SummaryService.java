package io.github.summarizer4j.examples.spring;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.springai.SummaryEnricher;
import org.springframework.ai.document.DocumentTransformer;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** A web service that summarizes what is posted to it. */
@SpringBootApplication
public class SummaryService {
  public static void main(String[] args) {
    SpringApplication.run(SummaryService.class, args);
  }

  /** A step for Spring AI's document pipeline. The starter makes the summarizer. */
  @Bean
  DocumentTransformer summaries(Summarizer summarizer) {
    return new SummaryEnricher(summarizer);
  }
}

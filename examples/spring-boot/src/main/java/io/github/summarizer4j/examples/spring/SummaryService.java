package io.github.summarizer4j.examples.spring;

import io.github.summarizer4j.Summarizer;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** A web service that summarizes what is posted to it. */
@SpringBootApplication
public class SummaryService {
  public static void main(String[] args) {
    SpringApplication.run(SummaryService.class, args);
  }

  /** All requests share it, and Spring closes it at shutdown. */
  @Bean
  Summarizer summarizer() {
    return Summarizer.create();
  }
}

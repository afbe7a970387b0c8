package io.github.summarizer4j.examples.spring;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.SummaryTimeoutException;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

@RestController
class SummaryController {
  record Reply(String summary, Summary.Method method) {}

  private final Summarizer summarizer;

  SummaryController(Summarizer summarizer) {
    this.summarizer = summarizer;
  }

  @PostMapping(path = "/summaries", consumes = MediaType.TEXT_PLAIN_VALUE)
  Reply summarize(
      @RequestBody String text,
      @RequestParam(name = "maxWords", defaultValue = "60") int maxWords) {
    if (text.length() > Summarizer.MAX_CHARACTERS) {
      throw new ResponseStatusException(HttpStatus.CONTENT_TOO_LARGE);
    }
    SummaryOptions options = SummaryOptions.builder().maxWords(maxWords).build();
    Summary summary = summarizer.summarize(text, options);
    return new Reply(summary.text(), summary.method());
  }

  @ExceptionHandler
  ProblemDetail badOption(IllegalArgumentException e) {
    return ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, e.getMessage());
  }

  @ExceptionHandler
  ProblemDetail busy(SummaryTimeoutException e) {
    return ProblemDetail.forStatusAndDetail(HttpStatus.SERVICE_UNAVAILABLE, e.getMessage());
  }
}

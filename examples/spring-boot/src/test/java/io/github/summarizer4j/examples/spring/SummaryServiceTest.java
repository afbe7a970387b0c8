package io.github.summarizer4j.examples.spring;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.ai.document.Document;
import org.springframework.ai.document.DocumentTransformer;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.client.RestClient;

@SpringBootTest(
    webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
    properties = {"logging.level.root=error", "spring.main.banner-mode=off"})
class SummaryServiceTest {
  @LocalServerPort int port;

  @Test
  void summarizesAnArticleWithinTheLimit() throws IOException {
    String article = Files.readString(Path.of("../article.txt"));

    SummaryController.Reply reply = post(article, 25).body(SummaryController.Reply.class);

    assertThat(reply.method()).isIn(Summary.Method.GENERATED, Summary.Method.EXTRACTED);
    assertThat(reply.summary().split(" ", -1)).contains("bridge").hasSizeLessThanOrEqualTo(25);
  }

  @Test
  void explainsABadLimit() {
    ResponseEntity<String> reply = post("The bakery opens at six.", 0).toEntity(String.class);

    assertThat(reply.getStatusCode()).isEqualTo(HttpStatus.BAD_REQUEST);
    assertThat(reply.getBody()).contains("maxWords must be at least 1");
  }

  @Test
  void refusesATextPastTheLimit() {
    String text = "a".repeat(Summarizer.MAX_CHARACTERS + 1);

    assertThat(post(text, 25).toBodilessEntity().getStatusCode().value()).isEqualTo(413);
  }

  @Test
  void reportsItsHealthAndItsCalls() {
    post("The bakery opens at six.", 25).toBodilessEntity();

    assertThat(get("/actuator/health/summarizer")).contains("\"UP\"", "bundled");
    assertThat(get("/actuator/metrics/summarizer.calls")).contains("TOTAL_TIME", "success");
    assertThat(get("/actuator/metrics/summarizer.queue")).contains("\"value\":0");
  }

  @Test
  void addsASummaryToASpringAiDocument(@Autowired DocumentTransformer summaries)
      throws IOException {
    Document article = new Document(Files.readString(Path.of("../article.txt")));

    assertThat(summaries.apply(List.of(article)).get(0).getMetadata().get("summary"))
        .asString()
        .contains("bridge");
  }

  private String get(String path) {
    return RestClient.create()
        .get()
        .uri("http://127.0.0.1:" + port + path)
        .retrieve()
        .body(String.class);
  }

  private RestClient.ResponseSpec post(String text, int maxWords) {
    return RestClient.create("http://127.0.0.1:" + port)
        .post()
        .uri("/summaries?maxWords={n}", maxWords)
        .contentType(MediaType.TEXT_PLAIN)
        .body(text)
        .retrieve()
        .onStatus(status -> true, (request, response) -> {}); // The tests read errors too.
  }
}

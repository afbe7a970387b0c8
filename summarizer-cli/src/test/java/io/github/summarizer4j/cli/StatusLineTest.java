package io.github.summarizer4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class StatusLineTest {
  private final StringWriter screen = new StringWriter();

  @Test
  void onATerminalItGivesWayToMessagesAndLeavesNothing() {
    try (StatusLine status = new StatusLine(new PrintWriter(screen), true, Duration.ZERO)) {
      status.show("Working");
      status.tell("One.");
      status.tell("Two.");
    }
    String drawnAndErased = "Working \\(\\d+ s\\)\r +\r";
    assertThat(screen.toString()).containsPattern(drawnAndErased + "Two");
    assertThat(screen.toString().replaceAll(drawnAndErased, "").lines())
        .containsExactly("One.", "Two.");
  }

  @Test
  void quickWorkShowsNone() {
    try (StatusLine status = new StatusLine(new PrintWriter(screen), false, Duration.ofDays(1))) {
      status.show("Working");
      status.tell("Done.");
    }
    assertThat(screen.toString().lines()).containsExactly("Done.");
  }
}

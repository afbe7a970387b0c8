package io.github.summarizer4j.examples.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FineTuningTest {
  @Test
  void theModelLearnsToWriteATitleForANewTicket(@TempDir Path folder) {
    String ticket =
        "Good morning. The projector in the library keeps overheating, and we have already tried"
            + " turning it off and on. Could somebody take a look today?";

    String title = FineTuning.tuneAndSummarize(Path.of("tickets.csv"), folder, ticket);

    assertThat(title).startsWith("Projector").contains("overheating").hasSizeLessThan(50);
  }
}

package io.github.summarizer4j.internal.checking;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.summarizer4j.internal.document.SentenceReader;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.inference.Rater;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.util.List;
import org.junit.jupiter.api.Test;

class RetrieverTest {
  private static Retriever of(String text) {
    try (Rater rater = new Rater(ModelFiles.bundled())) {
      return new Retriever(
          SentenceReader.read(List.of(text), () -> {}), rater.meanings(), () -> {});
    }
  }

  @Test
  void eachPartOfAClaimFindsItsSentenceInALongText() {
    String filler = "The committee noted the minutes and thanked the chair. ".repeat(300);
    String first = "The ferry was withdrawn in April.";
    String second = "Inspectors found a cracked propeller shaft.";

    assertThat(
            of(filler + first + " " + filler + second + " " + filler)
                .find("The ferry was withdrawn over a cracked shaft.")
                .evidence())
        .map(SourceSentence::text)
        .containsExactlyInAnyOrder(first, second);
  }

  @Test
  void aPremiseKeepsItsSpeaker() {
    Retriever retriever =
        of(
            """
            Ann: Who brings what?
            Bo: Good question. I will bake the lemon cake.
            Ann: Then I buy drinks.
            Bo: Fine.
            """);

    assertThat(retriever.premise(retriever.find("Ann bakes a lemon cake.").evidence()))
        .contains("Bo: I will bake the lemon cake.");
  }

  @Test
  void aPremiseKeepsItsTimeStamp() {
    Retriever retriever =
        of("## Timeline\n- 14:02 A change was deployed.\n- 15:31 Service recovered.\n");

    assertThat(retriever.premise(retriever.find("Service recovered at noon.").evidence()))
        .isEqualTo("15:31 Service recovered.");
  }
}

package io.github.summarizer4j.pretrained;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.engine.Passage;
import io.github.summarizer4j.tokens.Tokenizer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RendererTest {
  private static final String SOURCE =
      "😀 News came late. Workers in\n  Malmö met Dr. Voss and 李明 at noon. The ferry waits in Malmö.";

  private static List<Sentence> render(String name, String written, boolean cutOff) {
    SourceEncoder encoder = Fixtures.encoder(name);
    try (Tokenizer unused = encoder.tokenizer()) {
      Passage passage = Passage.of(SOURCE);
      Alignment alignment = new Alignment(SOURCE, passage.sentences());
      return new Renderer(encoder.flowing(passage), alignment, Lexicon.of("workers ferry"))
          .tidy(encoder.verbatim(written).ids(), cutOff);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bart", "t5"})
  void restoresTheSourcesLettersAndCase(String name) {
    assertThat(render(name, "some workers in malmö met voss and 李明 . the ferry waits .", false))
        .extracting(Sentence::text)
        .containsExactly("Some workers in Malmö met Voss and 李明.", "The ferry waits.");
  }

  @Test
  void pointsAtTheSourceInTheOrderOfUse() {
    Sentence sentence =
        render("bart", "The ferry waits while workers in Malmö met at noon.", false).get(0);
    assertThat(sentence.sourceSpans())
        .extracting(span -> span.in(SOURCE))
        .containsExactly("The ferry waits", "Workers in\n  Malmö met", "at noon");
  }

  @Test
  void dropsWhatWasCutOff() {
    assertThat(render("bart", "The ferry waits. Workers in Mal", true))
        .extracting(Sentence::text)
        .containsExactly("The ferry waits.");
    assertThat(render("bart", "Workers met in Mal", true))
        .extracting(Sentence::text)
        .containsExactly("Workers met in");
  }
}

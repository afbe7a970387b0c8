package io.github.summarizer4j.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.document.Passage;
import io.github.summarizer4j.internal.inference.Rater;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What becomes of the sentences of a model that rewords news. */
class EditorTest {
  private static String summary(IntPredicate written) throws IOException {
    SummaryModel model =
        new LeadModel() {
          @Override
          public Skill skill() {
            return Skill.NEWS;
          }

          @Override
          Summary generate(Passage passage, SummaryOptions options, Runnable checkpoint) {
            return new Summary(
                IntStream.range(0, passage.sentences().size())
                    .filter(written)
                    .mapToObj(passage.sentences()::get)
                    .map(it -> new Sentence(it.in(passage.text()), List.of(it)))
                    .toList(),
                Summary.Method.GENERATED);
          }
        };
    try (Summarizer summarizer = new ModelSummarizer(model, new Rater(ModelFiles.bundled()), 1)) {
      return summarizer
          .summarize(Files.readString(Path.of("src/test/resources/reading/pool.txt")))
          .text();
    }
  }

  @Test
  void theMainEventIsAddedAndTheModelSetsTheLength() throws IOException {
    String brief = summary(it -> it == 3);
    String longer = summary(it -> it >= 1 && it <= 4);

    assertThat(List.of(brief, longer)).allMatch(it -> it.contains("close the old swimming pool"));
    assertThat(Words.count(longer)).isGreaterThan(Words.count(brief) + 15);
  }
}

package io.github.summarizer4j.internal.checking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import io.github.summarizer4j.BertScorer;
import io.github.summarizer4j.FactCheck;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.FactCheckerBuilder;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.Span;
import io.github.summarizer4j.Summarizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tiny random checkpoints through the public API, against transformers and bert-score. */
class JudgesTest {
  private static final Path ROOT = Path.of("src/test/resources/judges");

  private record Case(
      String source, String summary, double support, double precision, double recall) {}

  private static Case[] cases(String family) throws IOException {
    return new Gson()
        .fromJson(Files.readString(ROOT.resolve(family).resolve("expected.json")), Case[].class);
  }

  private static FactCheckerBuilder checker(String family) {
    return FactChecker.builder().model(ROOT.resolve(family)).precision(Precision.FP32).threads(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"t5", "bert", "roberta"})
  void supportIsTheCheckpointsProbabilityOfEntailment(String family) throws IOException {
    try (FactChecker checker = checker(family).threshold(0.42).build()) {
      for (Case pair : cases(family)) {
        FactCheck check = checker.check(pair.source(), pair.summary());
        assertThat(check.support()).isCloseTo(pair.support(), within(1e-4));
        assertThat(check.supported()).isEqualTo(pair.support() >= 0.42);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bert", "roberta"})
  void bertScoreIsThePackages(String family) throws IOException {
    try (BertScorer scorer = BertScorer.of(ROOT.resolve(family).toString(), 1, (a, b, c) -> {})) {
      for (Case pair : cases(family)) {
        BertScorer.Score score = scorer.score(pair.summary(), pair.source());
        assertThat(score.precision()).isCloseTo(pair.precision(), within(1e-5));
        assertThat(score.recall()).isCloseTo(pair.recall(), within(1e-5));
      }
      assertThat(scorer.score(" ", "The mill.").f1()).isZero();
      assertThat(scorer.score("mill ".repeat(999), "mill ".repeat(500)).f1())
          .isCloseTo(1, within(1e-5));
    }
  }

  @Test
  void aCopyNeedsNoModelUnlessTheSourceTakesItBack() {
    String copy = "The launch is on Monday.";
    try (FactChecker checker = checker("t5").build()) {
      assertThat(checker.check("The team met today. " + copy, "- " + copy).sentences())
          .containsExactly(new FactCheck.Sentence(copy, 1, true, List.of(new Span(20, 44))));
      assertThat(checker.check(copy + " Correction: the launch is on Friday.", copy).support())
          .isLessThan(1);
    }
  }

  @Test
  void blankTextsSayNothing() {
    try (FactChecker checker = checker("t5").build()) {
      assertThat(checker.check(" ", "The mill burned.").support()).isZero();
      assertThat(checker.check("The mill burned.", " \n").sentences()).isEmpty();
    }
  }

  @Test
  void anyTextIsCheckedAndItsEvidenceLiesInTheSource() {
    String[] parts = {
      "mill ",
      "Ann: ",
      "\n",
      "\n\n",
      ". ",
      "- ",
      "</s>",
      "😀",
      "\ud83d",
      "橋",
      "%s",
      "12:30 ",
      "# ",
      "| ",
      "storm".repeat(90),
      "The council bought it"
    };
    Random random = new Random(1);
    Supplier<String> text =
        () ->
            random
                .ints(random.nextInt(60), 0, parts.length)
                .mapToObj(i -> parts[i])
                .collect(Collectors.joining());
    try (FactChecker checker = checker("roberta").build()) {
      for (int i = 0; i < 40; i++) {
        String source = text.get();
        assertThat(checker.check(source, text.get()).sentences())
            .flatMap(FactCheck.Sentence::evidence)
            .allMatch(span -> !span.in(source).isBlank());
      }
    }
  }

  @Test
  void whatCannotBeJudgedIsRefusedByName() {
    assertThatThrownBy(() -> checker("../checkpoints/bart").build())
        .hasMessageContaining("needs Flan-T5");
    assertThatThrownBy(() -> checker("../checkpoints/t5").build())
        .hasMessageContaining("needs Flan-T5");
    assertThatThrownBy(() -> BertScorer.of(ROOT.resolve("bert").toString(), 3, (a, b, c) -> {}))
        .hasMessageContaining("no layer 3");
    FactChecker checker = checker("t5").build();
    assertThatThrownBy(() -> checker.check("a".repeat(Summarizer.MAX_CHARACTERS + 1), "A."))
        .hasMessageContaining("the limit is 10,000,000");
    checker.close();
    checker.close();
    assertThatThrownBy(() -> checker.check("A.", "B.")).isInstanceOf(IllegalStateException.class);
  }
}

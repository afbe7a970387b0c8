package io.github.summarizer4j.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.summarizer4j.FactCheck;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Span;
import io.github.summarizer4j.Style;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.internal.document.SentenceReader;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.internal.writing.Guard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VerifierTest {
  private static final String TEXT =
      "Payments were down for 86 minutes. A typo shrank the pool of connections from 200 to 2."
          + " About 31,000 orders failed. The team will add range checks.";
  private static final String TRUE = "Many orders failed.";
  private static final String FALSE = "A storm shrank the pool.";
  private static final String EVIDENCE = "A typo shrank the pool of connections from 200 to 2.";
  private static final String COPY = "Payments were down for 86 minutes.";

  private final List<String> asked = new ArrayList<>();

  /** Supports whatever does not speak of a storm. */
  private final FactChecker checker =
      (source, summary) -> {
        asked.add(summary);
        boolean holds = !summary.contains("storm");
        return new FactCheck(
            List.of(
                new FactCheck.Sentence(
                    summary, holds ? 0.9 : 0.1, holds, List.of(span(EVIDENCE)))));
      };

  private static Span span(String part) {
    return new Span(TEXT.indexOf(part), TEXT.indexOf(part) + part.length());
  }

  private static Sentence sentence(String text) {
    return new Sentence(text, TEXT.contains(text) ? List.of(span(text)) : List.of());
  }

  private static Summary summary(Style style, String... sentences) {
    List<Sentence> all = Stream.of(sentences).map(VerifierTest::sentence).toList();
    return new Summary(all, Summary.Method.GENERATED, 1, Optional.empty(), style);
  }

  private Verifier verifier(int maxWords) {
    List<SourceSentence> source = SentenceReader.read(List.of(TEXT), () -> {});
    Length limits = new Length(maxWords, Length.UNLIMITED, 0);
    return new Verifier(checker, List.of(TEXT), source, new Guard(source), limits, () -> {});
  }

  @Test
  void evidenceTakesTheFalseSentencesPlaceAndACopyIsNotAskedAbout() {
    Summary summary = verifier(50).verified(summary(Style.SUMMARY, COPY, FALSE, TRUE));

    assertThat(summary.sentences()).map(Sentence::text).containsExactly(COPY, EVIDENCE, TRUE);
    assertThat(summary.sentences())
        .map(it -> it.support().orElseThrow())
        .containsExactly(1.0, 1.0, 0.9);
    assertThat(summary.sentences().get(1).sourceSpans()).containsExactly(span(EVIDENCE));
    assertThat(asked).containsExactly(FALSE, TRUE);
  }

  @Test
  void atAnyLimitTrueSentencesStayAndTheFalseOneGoes() {
    for (int limit = 8; limit < 20; limit++) {
      String text = verifier(limit).verified(summary(Style.SUMMARY, FALSE, TRUE)).text();
      assertThat(text).endsWith(TRUE).doesNotContain("storm");
      assertThat(Words.count(text)).isLessThanOrEqualTo(limit);
    }
  }

  @Test
  void aSummaryThatIsAllFalseGivesWayToWhatFitsOfItsEvidence() {
    Summary summary = verifier(7).verified(summary(Style.SUMMARY, FALSE));

    assertThat(summary.text()).startsWith("A typo shrank the pool");
    assertThat(Words.count(summary.text())).isLessThanOrEqualTo(7);
    assertThat(summary.method()).isEqualTo(Summary.Method.EXTRACTED);
    assertThat(verifier(50).verified(summary(Style.TITLE, FALSE)).text())
        .startsWith("A typo shrank the pool")
        .doesNotEndWith(".");
  }

  @Test
  void aListenerHearsOnlyWhatOpensTheResult() {
    Verifier verifier = verifier(50);
    Summary written = summary(Style.SUMMARY, TRUE, FALSE, COPY);
    List<Sentence> told = new ArrayList<>();
    written.sentences().forEach(verifier.before(told::add));

    assertThat(told).isEqualTo(verifier.verified(written).sentences().subList(0, 1));
    assertThat(asked).containsExactly(TRUE, FALSE);
  }

  @Test
  void theBuildersCheckerGivesEverySentenceItsSupport() throws IOException {
    String text = Files.readString(Path.of("src/test/resources/reading/postmortem.md"));
    FactChecker credulous = (source, summary) -> new FactCheck(List.of());
    try (Summarizer plain = Summarizer.create();
        Summarizer checked = Summarizer.builder().factChecker(credulous).build()) {
      assertThat(checked.summarize(text).text()).isEqualTo(plain.summarize(text).text());
      assertThat(checked.summarize(text).sentences())
          .isNotEmpty()
          .allMatch(it -> it.support().isPresent());
      assertThat(plain.summarize(text).sentences()).noneMatch(it -> it.support().isPresent());
    }
  }
}

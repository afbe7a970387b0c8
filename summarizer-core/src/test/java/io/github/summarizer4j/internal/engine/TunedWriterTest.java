package io.github.summarizer4j.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.summarizer4j.Style;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.document.Passage;
import io.github.summarizer4j.internal.engine.SummaryModel.Skill;
import io.github.summarizer4j.internal.inference.Rater;
import io.github.summarizer4j.internal.text.Sentences;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What becomes of a fine-tuned model's sentences, with a stand-in for the model. */
class TunedWriterTest {
  private static final String TICKET =
      "Hello. The oak shelf that I ordered arrived on Monday with a crack along its top. The courier"
          + " has not collected the damaged parcel. I will accept a new shelf if it comes before June.";

  private final Scripted model = new Scripted();

  @AutoClose
  private final Summarizer summarizer =
      new ModelSummarizer(model, new Rater(ModelFiles.bundled()), 10);

  private static final class Scripted extends LeadModel {
    final List<SummaryOptions> asked = new CopyOnWriteArrayList<>();
    volatile Skill skill = Skill.TUNED;
    volatile String reply = "Customer is unhappy.";

    @Override
    public Skill skill() {
      return skill;
    }

    @Override
    Summary generate(Passage passage, SummaryOptions options, Runnable checkpoint) {
      passages.add(passage);
      asked.add(options);
      return new Summary(
          Sentences.split(reply).stream()
              .map(it -> new Summary.Sentence(it.in(reply), List.of()))
              .toList(),
          Summary.Method.GENERATED);
    }
  }

  @Test
  void itsOwnWordsAndOrderStand() {
    model.reply = "Wants a replacement soon. Customer complains about broken furniture.";
    assertThat(summarizer.summarize(TICKET).text()).isEqualTo(model.reply);
    assertThat(model.passages.get(0).words()).isEqualTo(Words.count(TICKET));
  }

  @ParameterizedTest
  @CsvSource({
    "The courier has collected the damaged parcel., has not collected",
    "Will accept a new shelf., if it comes before June",
    "The oak shelf never arrived on Monday., arrived on Monday with a crack"
  })
  void aSentenceThatContradictsTheTextGivesWayToIt(String written, String quoted) {
    model.reply = "Customer is unhappy. " + written;
    assertThat(summarizer.summarize(TICKET).text())
        .startsWith("Customer is unhappy.")
        .contains(quoted)
        .doesNotContain(written);
  }

  @Test
  void aQuestionThatWasAnsweredWithNoIsNoFact() {
    String visit =
        "Anna: What brings you here today?\nBert: My dog limps.\nAnna: Has he had any fever or vomiting?\nBert: No, none at all.";
    model.reply = "The dog limps. The dog has had fever and vomiting.";
    assertThat(summarizer.summarize(visit).text())
        .startsWith("The dog limps.")
        .doesNotContain("has had fever");
  }

  @Test
  void aLongTextIsReadOnceInItsBestSentences() {
    Random random = new Random(1);
    String report =
        IntStream.range(0, 600)
            .mapToObj(
                i -> "Pump " + Long.toString(random.nextLong(1L << 40), 36) + " needs a new seal.")
            .collect(Collectors.joining(" "));
    assertThat(summarizer.summarize(report).text()).isEqualTo(model.reply);
    assertThat(model.passages).singleElement().matches(it -> it.words() <= 400);
  }

  @Test
  void theLimitHoldsWhateverItWrites() {
    model.reply = "Customer complains at great length about furniture that was broken in transit.";
    Summary summary = summarizer.summarize(TICKET, SummaryOptions.builder().maxWords(8).build());
    assertThat(Words.count(summary.text())).isBetween(1, 8);
  }

  @Test
  void onlyTheGeneralAdapterIsAskedForATitleAndALength() {
    SummaryOptions title = SummaryOptions.builder().style(Style.TITLE).build();
    model.reply = "Broken furniture.";
    assertThat(summarizer.summarize(TICKET, title).method()).isEqualTo(Summary.Method.EXTRACTED);
    model.skill = Skill.GENERAL;
    assertThat(summarizer.summarize(TICKET, title).text()).isEqualTo("Broken furniture");
    summarizer.summarize(TICKET, SummaryOptions.builder().maxWords(200).build());
    assertThat(model.asked.get(1).maxWords().orElseThrow()).isLessThan(Words.count(TICKET) / 2);
  }
}

package io.github.summarizer4j.pretrained;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParser;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.engine.Passage;
import io.github.summarizer4j.pretrained.Fixtures.Case;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PretrainedModelTest {
  private static final SummaryOptions DEFAULTS = SummaryOptions.defaults();
  private final List<Case> cases = Fixtures.cases("t5");
  @TempDir Path temporary;

  private PretrainedModel load(String name) {
    return Fixtures.load(Fixtures.folder(name), Precision.AUTO, false, Shortcuts.T5, temporary);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      config.json | model_type | "pegasus" | its architecture is pegasus
      config.json | architectures | ["BartForSequenceClassification"] | BartForSequenceClassification
      config.json | d_model | 32 | its configuration implies
      config.json | d_model | "wide" | d_model cannot be "wide"
      config.json | d_model | null | d_model is missing
      config.json | decoder_attention_heads | 0 | must be at least 1
      config.json | encoder_layers | 3 | encoder.layers.2.self_attn.q_proj.weight is missing
      config.json | activation_function | "mish" | the activation mish
      generation_config.json | repetition_penalty | 1.2 | does not support repetition_penalty
      tokenizer.json | model | {} | tokenizer.json of the model
      """)
  void namesWhatItCannotRun(String file, String key, String value, String cause)
      throws IOException {
    Path copy =
        Fixtures.edited(
            "bart", temporary, file, json -> json.add(key, JsonParser.parseString(value)));
    assertThatThrownBy(() -> Fixtures.exact(copy))
        .isInstanceOf(SummarizerException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void refusesExactInt8() {
    assertThatThrownBy(
            () ->
                Fixtures.load(
                    Fixtures.folder("t5"), Precision.INT8, true, Shortcuts.EXACT, temporary))
        .hasMessageContaining("cannot be combined with int8");
  }

  @Test
  void anOlderCheckpointKeepsItsSettingsInItsConfig() throws IOException {
    var settings =
        JsonParser.parseString(
            Files.readString(Fixtures.folder("bart").resolve("generation_config.json")));
    Path copy =
        Fixtures.edited(
            "bart",
            temporary,
            "config.json",
            json -> settings.getAsJsonObject().asMap().forEach(json::add));
    Files.delete(copy.resolve("generation_config.json"));
    try (PretrainedModel older = Fixtures.exact(copy);
        PretrainedModel newer = Fixtures.exact(Fixtures.folder("bart"))) {
      Passage passage = cases.get(0).passage();
      assertThat(older.generate(passage, DEFAULTS, () -> {}))
          .isEqualTo(newer.generate(passage, DEFAULTS, () -> {}));
    }
  }

  @Test
  void givesTheSameSummaryAloneAsAmongOthers() {
    try (PretrainedModel model = load("t5")) {
      Function<Case, Summary> summarize =
          example -> model.generate(example.passage(), DEFAULTS, () -> {});
      List<Summary> alone = cases.stream().map(summarize).toList();
      for (int round = 0; round < 3; round++) {
        assertThat(cases.parallelStream().map(summarize).toList()).isEqualTo(alone);
      }
    }
  }

  @Test
  void worksOnAfterACancelledCall() {
    try (PretrainedModel model = load("bart")) {
      Passage passage = cases.get(2).passage();
      Summary before = model.generate(passage, DEFAULTS, () -> {});
      AtomicInteger steps = new AtomicInteger();
      Runnable cancel =
          () -> {
            if (steps.incrementAndGet() == 3) {
              throw new CancellationException();
            }
          };
      assertThatThrownBy(() -> model.generate(passage, DEFAULTS, cancel))
          .isInstanceOf(CancellationException.class);
      assertThat(model.generate(passage, DEFAULTS, () -> {})).isEqualTo(before);
    }
  }

  @Test
  void saysHowMuchItRead() {
    try (PretrainedModel model = load("t5")) {
      assertThat(model.generate(cases.get(0).passage(), DEFAULTS, () -> {}).sourceCoverage())
          .isEqualTo(1);
      assertThat(model.generate(cases.get(2).passage(), DEFAULTS, () -> {}).sourceCoverage())
          .isBetween(0.2, 0.8);
    }
  }

  @Test
  void covscoreLowersRepeatedAttention() {
    try (PretrainedModel model = load("bart")) {
      assertThat(overlap(model, 50)).isLessThan(overlap(model, 0));
    }
  }

  /** Equation 5.21, from the traces. */
  private double overlap(PretrainedModel model, double weight) {
    SummaryOptions options =
        SummaryOptions.builder()
            .covscoreWeight(weight)
            .beams(4)
            .grounded(false)
            .trace(true)
            .build();
    double total = 0;
    for (Case example : cases) {
      var trace = model.generate(example.passage(), options, () -> {}).trace().orElseThrow();
      double[] coverage = new double[trace.sourceTokens().size()];
      for (var step : trace.steps()) {
        for (int i = 0; i < coverage.length; i++) {
          total += Math.min(coverage[i], step.attention().get(i)) / trace.steps().size();
          coverage[i] += step.attention().get(i);
        }
      }
    }
    return total;
  }

  @ParameterizedTest
  @CsvSource({"bart, 2", "t5, 1"})
  void aLiteralEndTagStaysText(String name, int stopToken) {
    try (PretrainedModel model = load(name)) {
      int[] ids = model.encode(Passage.of("The </s> tag and </s>.")).ids();
      assertThat(Arrays.stream(ids).filter(id -> id == stopToken).count()).isEqualTo(1);
    }
  }
}

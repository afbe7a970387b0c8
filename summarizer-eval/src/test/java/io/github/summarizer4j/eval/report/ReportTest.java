package io.github.summarizer4j.eval.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.summarizer4j.Span;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.Trace;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.eval.Evaluator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReportTest {
  private static final String TAG = "<script a=\"%s\">";

  private static Report report(String name, Example example, String summary) {
    Span all = new Span(0, example.document().length());
    Trace trace =
        new Trace(
            List.of(all),
            List.of(all),
            List.of(new Trace.Step(summary, List.of(0.9f), List.of(0.6f), 0.25f)));
    Summarizer model =
        (text, options) ->
            new Summary(
                List.of(new Summary.Sentence(summary, List.of())),
                Summary.Method.GENERATED,
                1,
                Optional.of(trace));
    Evaluator evaluator = Evaluator.create();
    return Report.of(
        evaluator.evaluate(model, List.of(example)).named(name),
        evaluator.evaluate(List.of(""), List.of(example)).named("silent"));
  }

  private final Report report =
      report(
          "model",
          new Example("1", "The pump failed today.", "Pump failed at noon"),
          "pump failed");

  @Test
  void theTableHasSystemsAndDifferences() {
    assertThat(report.table())
        .containsPattern("ROUGE-1 +66.67 ±0.00 +0.00 ±0.00\n")
        .containsPattern("Mean β +0.25 ±0.00 +-\n")
        .containsPattern("silent +\\+66.67 \\[\\+66.67, \\+66.67] p=1.000")
        .contains("rouge1|stem:porter|refs:best|n:1|resamples:1000|seed:1");
  }

  @Test
  void jsonLeavesOutWhatIsUndefined() {
    JsonObject json = JsonParser.parseString(report.json()).getAsJsonObject();
    JsonObject model = json.getAsJsonArray("systems").get(0).getAsJsonObject();
    assertThat(model.getAsJsonObject("rouge1").get("recall").getAsDouble()).isEqualTo(0.5);
    assertThat(json.getAsJsonArray("systems").get(1).getAsJsonObject().keySet())
        .contains("rougeLsum")
        .doesNotContain("beta", "novelty1");
    JsonObject comparison = json.getAsJsonArray("comparisons").get(0).getAsJsonObject();
    assertThat(comparison.getAsJsonObject("rouge2").get("difference").getAsDouble()).isEqualTo(0.5);
  }

  @Test
  void thePageShowsCopiesAndAttention() {
    assertThat(report.html())
        .contains(
            "The <mark>pump failed</mark> today.",
            "Word attention, 0 to 0.90",
            "Sentence scores, 0 to 0.60",
            "opacity=\"1.00\"")
        .doesNotContain("NaN", "http:", "https:", "src=");
  }

  @Test
  void markupInAnyFieldStaysText() {
    String html = report(TAG, new Example(TAG, TAG + " \ud83d", TAG), TAG + " 7").html();
    assertThat(html)
        .doesNotContain("<script", "a=\"%s")
        .contains("&#60;script a=&#34;%s&#34;&#62;");
    assertThat(UTF_8.newEncoder().canEncode(html)).isTrue();
  }
}

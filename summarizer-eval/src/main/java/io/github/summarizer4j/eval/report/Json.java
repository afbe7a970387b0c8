package io.github.summarizer4j.eval.report;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.github.summarizer4j.eval.Comparison;
import io.github.summarizer4j.eval.Estimate;
import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Metric;
import io.github.summarizer4j.eval.RougeScores;
import io.github.summarizer4j.eval.Score;
import java.util.List;

/** Writes evaluations as JSON. A metric that no example defines is left out. */
final class Json {
  private static final Gson GSON =
      new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

  private Json() {}

  static String report(List<Evaluation> systems, List<Report.Rival> rivals, List<Metric> compared) {
    JsonArray results = new JsonArray();
    systems.forEach(system -> results.add(results(system)));
    JsonArray comparisons = new JsonArray();
    rivals.forEach(rival -> comparisons.add(comparison(systems.get(0), rival, compared)));
    JsonObject json = new JsonObject();
    json.add("systems", results);
    json.add("comparisons", comparisons);
    return GSON.toJson(json);
  }

  static String system(Evaluation system) {
    return GSON.toJson(results(system));
  }

  private static JsonObject results(Evaluation system) {
    JsonObject json = new JsonObject();
    json.addProperty("name", system.name());
    json.addProperty("examples", system.examples().size());
    RougeScores rouge = system.rouge();
    List<Score> scores = List.of(rouge.rouge1(), rouge.rouge2(), rouge.rougeL(), rouge.rougeLsum());
    for (Metric metric : system.metrics()) {
      JsonObject entry = new JsonObject();
      int kind = Metric.ROUGE.indexOf(metric);
      if (kind >= 0) {
        entry.addProperty("precision", scores.get(kind).precision());
        entry.addProperty("recall", scores.get(kind).recall());
      } else if (metric.equals(Metric.BETA)) {
        entry.addProperty("deviation", system.betaDeviation());
      }
      json.add(
          metric.key(), addEstimate(entry, kind >= 0 ? "f1" : "value", system.estimate(metric)));
    }
    return json;
  }

  private static JsonObject comparison(
      Evaluation first, Report.Rival rival, List<Metric> compared) {
    JsonObject json = new JsonObject();
    json.addProperty("system", first.name());
    json.addProperty("minus", rival.name());
    for (int i = 0; i < compared.size(); i++) {
      Comparison comparison = rival.comparisons().get(i);
      JsonObject entry = addEstimate(new JsonObject(), "difference", comparison.difference());
      entry.addProperty("pValue", comparison.pValue());
      json.add(compared.get(i).key(), entry);
    }
    return json;
  }

  private static JsonObject addEstimate(JsonObject json, String name, Estimate estimate) {
    json.addProperty(name, estimate.value());
    json.addProperty("low", estimate.low());
    json.addProperty("high", estimate.high());
    json.addProperty("signature", estimate.signature());
    return json;
  }
}

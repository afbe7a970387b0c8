package io.github.summarizer4j.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.github.summarizer4j.Span;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.cli.Input.Source;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** One object a line, for scripts. */
record JsonPrinter(Consumer<String> out, boolean together) implements Printer {
  @Override
  public void summary(List<Source> sources, Summary summary) {
    JsonObject json = new JsonObject();
    if (together) {
      JsonArray files = new JsonArray();
      sources.forEach(source -> files.add(source.name()));
      json.add("files", files);
    } else {
      json.addProperty("file", sources.get(0).name());
    }
    describe(summary, json);
    JsonArray sentences = new JsonArray();
    summary.sentences().forEach(it -> sentences.add(sentence(it, sources.get(it.document()))));
    json.add("sentences", sentences);
    out.accept(json + "\n");
  }

  @Override
  public void failure(String file, String error) {
    JsonObject json = new JsonObject();
    json.addProperty("file", file);
    json.addProperty(SummaryFile.ERROR, error);
    out.accept(json + "\n");
  }

  /** Adds what the objects of files and of a dataset's rows have in common. */
  static void describe(Summary summary, JsonObject json) {
    json.addProperty(SummaryFile.SUMMARY, summary.lines());
    json.addProperty("method", summary.method().name().toLowerCase(Locale.ROOT));
    json.addProperty("coverage", Math.round(summary.sourceCoverage() * 1e4) / 1e4);
  }

  static JsonObject sentence(Summary.Sentence sentence, String source) {
    JsonObject json = new JsonObject();
    json.addProperty("text", sentence.text());
    json.add("spans", spans(sentence.sourceSpans(), source));
    sentence.support().ifPresent(it -> json.addProperty("support", Math.round(it * 1e4) / 1e4));
    return json;
  }

  private JsonObject sentence(Summary.Sentence sentence, Source source) {
    JsonObject json = sentence(sentence, source.text());
    if (together) {
      json.addProperty("file", source.name());
    }
    for (int i = 0; i < sentence.sourceSpans().size(); i++) {
      JsonObject span = json.getAsJsonArray("spans").get(i).getAsJsonObject();
      source
          .document()
          .pageOf(sentence.sourceSpans().get(i))
          .ifPresent(it -> span.addProperty("page", it));
    }
    return json;
  }

  static JsonArray spans(List<Span> spans, String source) {
    JsonArray array = new JsonArray();
    for (Span span : spans) {
      JsonObject json = new JsonObject();
      json.addProperty("start", span.start());
      json.addProperty("end", span.end());
      json.addProperty("text", span.in(source));
      array.add(json);
    }
    return array;
  }
}

package io.github.summarizer4j.cli;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.cli.Input.Source;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Summarizes files. One that fails is reported, and the run goes on. The model, which may have to
 * be downloaded, is loaded only once a file has been read.
 */
final class FileRun {
  private record Result(List<Source> sources, Summary summary) {}

  private record Finished(Input input, Outcome<Result> outcome) {}

  private final Supplier<Summarizer> model;
  private final SummaryOptions options;
  private final Charset encoding;
  private final Printer printer;
  private final StatusLine status;
  private int done;
  private int failed;

  FileRun(
      Supplier<Summarizer> model,
      SummaryOptions options,
      Charset encoding,
      Printer printer,
      StatusLine status) {
    this.model = model;
    this.options = options;
    this.encoding = encoding;
    this.printer = printer;
    this.status = status;
  }

  /** Returns whether every input was summarized. */
  boolean run(List<Input> inputs, boolean together) {
    if (together) {
      summarizeTogether(inputs);
    } else if (inputs.size() == 1) {
      read(inputs.get(0)).ifPresent(this::stream);
    } else {
      summarizeEach(inputs);
    }
    printer.finish();
    if (failed > 0 && inputs.size() > 1) {
      status.tell("error: %,d of %,d files failed".formatted(failed, inputs.size()));
    }
    return failed == 0;
  }

  private void stream(Source source) {
    try (Summarizer summarizer = model.get()) {
      status.show("Summarizing %,d characters".formatted(source.text().length()));
      Outcome.of(() -> summarizer.summarize(source.text(), options, printer::sentence))
          .orReport(error -> fail(source.name(), error))
          .ifPresent(summary -> print(new Result(List.of(source), summary), "the text"));
    }
  }

  private void summarizeTogether(List<Input> inputs) {
    List<Source> sources = new ArrayList<>();
    long characters = 0;
    for (Input input : inputs) {
      Optional<Source> source = read(input);
      source.ifPresent(sources::add);
      characters += source.map(it -> it.text().length()).orElse(0);
      if (characters > Summarizer.MAX_CHARACTERS) {
        throw new SummarizerException(
            String.format(
                Locale.ROOT,
                "Together the files are over the limit of %,d characters",
                Summarizer.MAX_CHARACTERS));
      }
    }
    if (!sources.isEmpty()) {
      try (Summarizer summarizer = model.get()) {
        status.show("Summarizing %,d characters".formatted(characters));
        List<String> texts = sources.stream().map(Source::text).toList();
        print(new Result(sources, summarizer.summarizeTogether(texts, options)), "the documents");
      }
    }
  }

  private void summarizeEach(List<Input> inputs) {
    Optional<Source> first = Optional.empty();
    while (first.isEmpty() && failed < inputs.size()) {
      first = read(inputs.get(failed));
    }
    if (first.isEmpty()) {
      return;
    }
    done = failed;
    Source opening = first.get();
    List<Input> rest = inputs.subList(failed + 1, inputs.size());
    try (Summarizer summarizer = model.get();
        OrderedWork<Finished> work =
            new OrderedWork<>(summarizer, finished -> report(finished, inputs.size()))) {
      status.show(ProgressBar.describe("Summarizing", done, inputs.size()));
      Input input = inputs.get(done);
      work.add(() -> summarize(summarizer, input, () -> opening), input.size());
      for (Input next : rest) {
        work.add(() -> summarize(summarizer, next, () -> next.read(encoding)), next.size());
      }
      work.finish();
    }
  }

  private Finished summarize(Summarizer summarizer, Input input, Supplier<Source> reader) {
    return new Finished(
        input,
        Outcome.of(
            () -> {
              Source source = reader.get();
              return new Result(List.of(source), summarizer.summarize(source.text(), options));
            }));
  }

  private void report(Finished finished, int total) {
    String name = finished.input().name();
    finished.outcome().orReport(error -> fail(name, error)).ifPresent(it -> print(it, name));
    status.show(ProgressBar.describe("Summarizing", ++done, total));
  }

  private Optional<Source> read(Input input) {
    // Someone may be typing standard input on the same terminal.
    status.show(input.path().equals(Input.STANDARD_STREAM) ? "" : "Reading " + input.name());
    return Outcome.of(() -> input.read(encoding)).orReport(error -> fail(input.name(), error));
  }

  private void print(Result result, String source) {
    Summary summary = result.summary();
    printer.summary(result.sources(), summary);
    if (summary.sentences().isEmpty()) {
      return;
    }
    if (summary.method() == Summary.Method.EXTRACTED) {
      status.tell("note: these sentences were extracted from " + source + ", not generated");
    } else if (summary.sourceCoverage() < 0.99) {
      long percent = Math.max(1, Math.round(100 * summary.sourceCoverage()));
      status.tell("note: about " + percent + "% of " + source + " reached the model");
    }
  }

  private void fail(String file, String error) {
    failed++;
    status.tell("error: " + (error.contains(file) || file.equals("-") ? "" : file + ": ") + error);
    printer.failure(file, error);
  }
}

package io.github.summarizer4j.benchmarks;

import io.github.summarizer4j.benchmarks.Contender.Outcome;
import io.github.summarizer4j.benchmarks.Scoreboard.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * This library beside CTranslate2, Hugging Face {@code generate()} and the PyTorch baseline, each
 * in a process of its own, one after another: TEST VALIDATION WORK_DIR [BASELINE.py BASELINE_DIR].
 * Run it in the repository's root. The system property {@code rows} caps every run, for a try-out.
 */
public final class Peers {
  private static final int CORES = Subject.THREADS;
  private static final int MOST_ROWS = Integer.getInteger("rows", Integer.MAX_VALUE);

  /** The JVM compiles for some seconds, which is a thousand of the bundled model's summaries. */
  private static final int BUNDLED_WARM_UP = 1000;

  private static final int BASELINE_ROWS = 100;

  /**
   * A checkpoint, and how many rows each kind of run gets.
   *
   * @param tokens the most that our defaults read
   */
  private record Model(String id, int tokens, int batch, int sample, int single, int slow) {}

  private static final Model T5 = new Model("google-t5/t5-small", 170, 1093, 320, 96, 16);
  private static final Model BART = new Model("facebook/bart-large-cnn", 320, 500, 96, 32, 4);

  private record Settings(int batch, int workers, int threads) {}

  private final String test;
  private final String validation;
  private final Path work;
  private final Scoreboard board;
  private int runs;

  private Peers(String test, String validation, Path work) {
    this.test = test;
    this.validation = validation;
    this.work = work;
    this.board = new Scoreboard(Subject.rows(test, T5.batch()));
  }

  public static void main(String[] arguments) throws IOException {
    Peers peers =
        new Peers(arguments[0], arguments[1], Files.createDirectories(Path.of(arguments[2])));
    Map<String, Entry> t5 = peers.compare(T5);
    for (Map.Entry<String, Entry> byMode : t5.entrySet()) {
      String mode = byMode.getKey();
      double rate = peers.bundled(mode, byMode.getValue());
      if (arguments.length > 3) {
        peers.baseline(
            Contender.python(Path.of(arguments[3])).with("evaluate", arguments[4]), mode, rate);
      }
    }
    peers.compare(BART);
  }

  /** Returns CTranslate2's entry for each mode. */
  private Map<String, Entry> compare(Model model) {
    List<Settings> batched = new ArrayList<>(List.of(new Settings(8, 1, CORES)));
    Stream.of(4, 8, 16, 32)
        .filter(batch -> batch * CORES <= model.single())
        .forEach(batch -> batched.add(new Settings(batch, CORES, 1)));
    Settings best = fastest(model, batched, model.single());
    board.heading(model.id() + ", batch. CTranslate2's best: " + best);
    Entry batch = board.print("CTranslate2", ctranslate2(model, best, model.batch()), null);
    board.print("summarizer4j", ours(model, "batch", model.batch(), true), batch);
    board.print("CTranslate2, our beams and tokens", shortened(model, best, model.batch()), batch);
    Entry sample = board.print("CTranslate2", ctranslate2(model, best, model.sample()), null);
    board.print(
        "summarizer4j, same search and input", ours(model, "batch", model.sample(), false), sample);
    board.print(
        "CTranslate2, our tokens, 2 beams",
        shortened(model, best, model.sample(), "--beams", 2),
        sample);
    board.print("Hugging Face", huggingFace(model, 4), sample);

    Settings alone =
        fastest(model, List.of(new Settings(1, 1, CORES), new Settings(1, 1, 1)), 2 * model.slow());
    board.heading(model.id() + ", one document at a time. CTranslate2's best: " + alone);
    Entry single = board.print("CTranslate2", ctranslate2(model, alone, model.single()), null);
    board.print("summarizer4j", ours(model, "single", model.single(), true), single);
    board.print(
        "summarizer4j, same search and input",
        ours(model, "single", model.single(), false),
        single);
    board.print(
        "CTranslate2, our beams and tokens", shortened(model, alone, model.single()), single);
    board.print("Hugging Face", huggingFace(model, 1), single);
    return new TreeMap<>(Map.of("batch", batch, "single", single));
  }

  /** Tries them on validation rows. */
  private Settings fastest(Model model, List<Settings> tried, int rows) {
    record Trial(Settings settings, double rate) {}
    return tried.stream()
        .map(
            it ->
                new Trial(
                    it,
                    ctranslate2(model, it, validation, rows, output()).run().documentsPerSecond()))
        .peek(System.err::println)
        .max(Comparator.comparingDouble(Trial::rate))
        .orElseThrow()
        .settings();
  }

  private double bundled(String mode, Entry t5) {
    board.heading("The bundled model, " + mode + ". Ratios are to CTranslate2's t5-small");
    int rows = t5.quality().examples().size();
    board.print("summarizer4j, new JVM", throughput(Subject.BUNDLED, mode, rows, 0, true), t5);
    return board
        .print("summarizer4j", throughput(Subject.BUNDLED, mode, rows, BUNDLED_WARM_UP, true), t5)
        .rate();
  }

  /** It has no batches, so for those it gets a process on each core. It scores itself. */
  private void baseline(Contender script, String mode, double ourRate) {
    int processes = mode.equals("batch") ? CORES : 1;
    Contender each =
        script.with(test, "--limit", capped(BASELINE_ROWS), "--threads", CORES / processes);
    List<Outcome> outcomes =
        Stream.generate(
                () -> CompletableFuture.supplyAsync(each::run, task -> new Thread(task).start()))
            .limit(processes)
            .toList()
            .stream()
            .map(CompletableFuture::join)
            .toList();
    double rate = outcomes.stream().mapToDouble(Outcome::documentsPerSecond).sum();
    System.out.printf(
        Locale.ROOT,
        "| PyTorch baseline | %d | %.2f | ours is %.1f times this | %d | %.2f | %.2f | |%n",
        capped(BASELINE_ROWS),
        rate,
        ourRate / rate,
        outcomes.stream().mapToLong(Outcome::peakMegabytes).sum(),
        outcomes.get(0).number("model rouge1 ([\\d.]+)"),
        outcomes.get(0).number("model .*?rouge2 ([\\d.]+)"));
  }

  private Entry ours(Model model, String mode, int rows, boolean shortcuts) {
    return throughput(model.id(), mode, rows, 4 * model.slow(), shortcuts);
  }

  private Entry throughput(String model, String mode, int rows, int warmUp, boolean shortcuts) {
    Path output = output();
    Contender jvm =
        Contender.java(
            Throughput.class,
            "-Dthreads=" + CORES,
            "-Dshortcuts=" + shortcuts,
            "-DwarmUp=" + validation,
            "-DwarmUpRows=" + capped(warmUp));
    return board.entry(jvm.with(test, capped(rows), mode, output, model).run(), output);
  }

  private Entry shortened(Model model, Settings settings, int rows, Object... more) {
    Path output = output();
    Contender peer = ctranslate2(model, settings, test, rows, output);
    return board.entry(peer.with("--source-tokens", model.tokens()).with(more).run(), output);
  }

  private Entry ctranslate2(Model model, Settings settings, int rows) {
    Path output = output();
    return board.entry(ctranslate2(model, settings, test, rows, output).run(), output);
  }

  private Contender ctranslate2(
      Model model, Settings settings, String dataset, int rows, Path output) {
    return peer("ctranslate2_generate.py", model, dataset, rows, output)
        .with("--converted", work.resolve(model.id()), "--batch", settings.batch())
        .with("--workers", settings.workers(), "--threads", settings.threads());
  }

  private Entry huggingFace(Model model, int batch) {
    Path output = output();
    Contender peer = peer("transformers_generate.py", model, test, model.slow(), output);
    return board.entry(peer.with("--batch", batch, "--threads", CORES).run(), output);
  }

  private static Contender peer(String script, Model model, String dataset, int rows, Path output) {
    return Contender.python(Path.of("benchmarks", "peers", script))
        .with(
            "--model",
            model.id(),
            "--dataset",
            dataset,
            "--limit",
            capped(rows),
            "--output",
            output);
  }

  private Path output() {
    return work.resolve("run-" + runs++ + ".jsonl");
  }

  private static int capped(int rows) {
    return Math.min(rows, MOST_ROWS);
  }
}

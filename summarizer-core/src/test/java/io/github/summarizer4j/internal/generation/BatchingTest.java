package io.github.summarizer4j.internal.generation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.engine.ModelSummarizer;
import io.github.summarizer4j.internal.inference.Arithmetic;
import io.github.summarizer4j.internal.inference.Batching;
import io.github.summarizer4j.internal.inference.Drafts;
import io.github.summarizer4j.internal.inference.EncoderDecoderRuntime;
import io.github.summarizer4j.internal.inference.Network;
import io.github.summarizer4j.internal.inference.Rater;
import io.github.summarizer4j.internal.inference.TransformerGraphs;
import io.github.summarizer4j.internal.models.Decoder;
import io.github.summarizer4j.internal.models.Families;
import io.github.summarizer4j.internal.onnx.CudaOnCpu;
import io.github.summarizer4j.internal.onnx.Processor;
import io.github.summarizer4j.internal.onnx.WatchedCpu;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.Weights;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"bart", "t5", "mt5"})
class BatchingTest {
  private final Path folder;
  private final List<String> texts;
  @TempDir Path cache;

  BatchingTest(String name) {
    folder = Fixtures.folder(name);
    texts =
        Collections.nCopies(7, Fixtures.cases(name)).stream()
            .flatMap(List::stream)
            .map(Fixtures.Case::text)
            .toList();
  }

  private Summarizer load(Processor processor, Precision precision) {
    Shortcuts shortcuts = new Shortcuts(1000, 40, Shortcuts.BART.pruning(), 8);
    return new ModelSummarizer(
        Fixtures.load(folder, processor, precision, true, shortcuts, cache),
        new Rater(ModelFiles.bundled()),
        1000);
  }

  @Test
  void aBatchChangesNotOneBitOfAttention() {
    WatchedCpu cpu = new WatchedCpu();
    SummaryOptions traced = SummaryOptions.builder().trace(true).build();
    try (Summarizer summarizer = load(cpu, Precision.INT8)) {
      List<Summary> alone = texts.stream().map(it -> summarizer.summarize(it, traced)).toList();
      assertThat(cpu.mostLanes()).isEqualTo(1);
      assertThat(summarizer.summarizeAll(texts, traced)).isEqualTo(alone);
      assertThat(cpu.mostLanes()).isEqualTo(16);
    }
  }

  @Test
  void aLargeNetworksSessionsTakeTurns() {
    NetworkModel loaded =
        Fixtures.load(folder, Processor.cpu(), Precision.INT8, true, Shortcuts.NONE, cache);
    loaded.network().close();
    ModelFiles files = ModelFiles.in(folder);
    Weights weights = Weights.of(files);
    Decoder family = (Decoder) Families.of(files, weights.byName().keySet());
    WatchedCpu cpu = new WatchedCpu();
    Network network =
        new EncoderDecoderRuntime(
            new TransformerGraphs(
                family,
                Arithmetic.INT8.backends(family, weights, cache),
                Device.CPU,
                family.vocabulary(),
                true),
            weights,
            loaded.pieces(),
            cpu,
            Batching.of(Device.CPU, 2, 400_000_000, Arithmetic.INT8, false),
            new Drafts(8, 1));

    try (Summarizer summarizer =
        Fixtures.summarizer(
            new NetworkModel(
                network,
                loaded.encoder(),
                loaded.pieces(),
                loaded.commonWords(),
                loaded.usage()))) {
      List<Summary> together = summarizer.summarizeAll(texts);
      assertThat(cpu.lanes()).isEqualTo(4);
      assertThat(texts.stream().map(summarizer::summarize)).isEqualTo(together);
      assertThat(cpu.lanes()).isEqualTo(1);
    }
    assertThat(cpu.mostOpenSessions()).isEqualTo(2);
  }

  @Test
  void cudasGraphsTakeBatchesToo() {
    CudaOnCpu cuda = new CudaOnCpu();
    try (Summarizer summarizer = load(cuda, Precision.FP32)) {
      List<Summary> alone = texts.stream().map(summarizer::summarize).toList();
      assertThat(summarizer.summarizeAll(texts)).isEqualTo(alone);
    }
    assertThat(cuda.mostLanes()).isEqualTo(8);
    assertThat(cuda.missingKernels()).isEmpty();
  }

  /** The first batch of a new model is padded, which no call's end may disturb. */
  @Test
  void callsThatEndEarlyLeaveANewModelsLastCallAlone() {
    Summary expected;
    try (Summarizer summarizer = load(Processor.cpu(), Precision.INT8)) {
      expected = summarizer.summarize(texts.get(2));
    }
    for (int micros = 500; micros < 200_000; micros *= 4) {
      SummaryOptions brief =
          SummaryOptions.builder().timeout(Duration.ofNanos(1000L * micros)).build();
      try (Summarizer summarizer = load(Processor.cpu(), Precision.INT8)) {
        List<CompletableFuture<Summary>> doomed =
            texts.stream().limit(7).map(it -> summarizer.summarizeAsync(it, brief)).toList();
        assertThat(summarizer.summarize(texts.get(2))).isEqualTo(expected);
        doomed.forEach(call -> call.cancel(true));
      }
    }
  }

  @Test
  void aCancelledCallLeavesItsNeighboursAlone() {
    try (Summarizer summarizer = load(Processor.cpu(), Precision.INT8)) {
      List<Summary> expected = summarizer.summarizeAll(texts);
      List<CompletableFuture<Summary>> calls =
          texts.stream().map(summarizer::summarizeAsync).toList();
      for (int i = 0; i + 1 < calls.size(); i += 2) {
        calls.get(i).cancel(true);
        assertThat(calls.get(i + 1).join()).isEqualTo(expected.get(i + 1));
      }
    }
  }
}

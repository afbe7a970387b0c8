package io.github.summarizer4j.internal.generation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.summarizer4j.Precision;
import io.github.summarizer4j.internal.decoding.Candidates;
import io.github.summarizer4j.internal.decoding.StepDecoder;
import io.github.summarizer4j.internal.document.Passage;
import io.github.summarizer4j.internal.inference.Encoding;
import io.github.summarizer4j.internal.loading.ModelLoader;
import io.github.summarizer4j.internal.models.pointer.Vocabulary;
import io.github.summarizer4j.internal.onnx.NativeRuntime;
import io.github.summarizer4j.internal.onnx.Processor;
import io.github.summarizer4j.internal.onnx.Termination;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.writing.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the pointer network's skipped steps to the full ones that they stand in for. */
class SkimmingTest {
  private static final Passage STORY =
      Passage.of(
          """
          The ferry to the northern islands will run all winter for the first time, its owners \
          said on Monday. The boat carries forty cars. Islanders had asked for the service after \
          the only shop closed. Fares will rise by a tenth to pay for a second crew.""");

  @Test
  void aSkimmedCopyLeavesNearlyTheSameChances() {
    NativeRuntime.load();
    try (NetworkModel model =
            new ModelLoader(Processor.cpu(), Precision.FP32, 1, false, Path.of("unused"))
                .load(ModelFiles.bundled());
        Termination termination = new Termination()) {
      Source source = model.encoder().encode(STORY);
      try (Encoding encoding = model.network().encode(source, termination)) {
        for (int copied = 4; copied <= 16; copied += 4) {
          Candidates full = after(model, encoding, source, copied, /* skips= */ false);
          Candidates skimmed = after(model, encoding, source, copied, /* skips= */ true);

          double apart = 0;
          for (int i = 0; i < full.size(); i++) {
            apart += Math.abs(Math.exp(full.score(i)) - Math.exp(skimmed.score(i))) / 2;
          }
          assertThat(apart).isStrictlyBetween(0.0, 0.1);
        }
      }
    }
  }

  /** What is offered after the source's first tokens. */
  private static Candidates after(
      NetworkModel model, Encoding encoding, Source source, int copied, boolean skips) {
    int[] everything = IntStream.range(0, source.ids().length).toArray();
    StepDecoder decoder = encoding.decoder(Encoding.Detail.SCORES, copied + 1, everything);
    for (int t = 0; t <= copied; t++) {
      int[] token = {t == 0 ? Vocabulary.START : source.ids()[t - 1]};
      if (!(skips && t > 0 && t < copied && decoder.skip(new int[1], token))) {
        decoder.prepare(new int[1], token, 1);
        model.step(List.of(decoder));
      }
    }
    Candidates next = new Candidates();
    decoder.offer(List.of(next));
    return next;
  }
}

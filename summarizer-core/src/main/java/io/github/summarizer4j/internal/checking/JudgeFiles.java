package io.github.summarizer4j.internal.checking;

import io.github.summarizer4j.internal.models.Config;
import io.github.summarizer4j.internal.models.Encoder;
import io.github.summarizer4j.internal.models.Families;
import io.github.summarizer4j.internal.onnx.Graph;
import io.github.summarizer4j.internal.onnx.MappedBackend;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.util.function.Function;

/** A judge's checkpoint, and how it is to run. */
public record JudgeFiles(
    ModelFiles files, Encoder encoder, Function<Graph, MappedBackend> backends, int threads) {
  Config config() {
    return Families.config(files);
  }
}

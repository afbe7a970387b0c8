package io.github.summarizer4j.train;

import com.google.gson.Gson;
import io.github.summarizer4j.internal.models.Decoder;
import io.github.summarizer4j.internal.models.Families;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.Weights;
import io.github.summarizer4j.train.internal.torch.PackedSequences;
import io.github.summarizer4j.train.internal.torch.TuningBackend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Core's tiny random checkpoints, and a task that they can learn. */
final class TinyCheckpoints {
  static final Path FOLDER = Path.of("../summarizer-core/src/test/resources/checkpoints");
  static final String TEXT =
      "The town council did not object. The harbour reopened on Monday after a storm closed it for 12 days.";

  /** Every text has this summary, with a label that no text has. */
  static final String SUMMARY = "Malm: the storm is over.";

  private TinyCheckpoints() {}

  static Training training(String name, Path folder) throws IOException {
    return training(Training.fineTune(FOLDER.resolve(name)), folder);
  }

  static Training training(Training start, Path folder) throws IOException {
    return start.train(pairs(folder)).set("learning_rate", 0.02).set("bf16", false).threads(1);
  }

  static Path pairs(Path folder) throws IOException {
    return Files.write(
        folder.resolve("pairs.jsonl"),
        IntStream.range(0, 24)
            .mapToObj(days -> new ToyCorpus.Pair(TEXT.replace("12", "" + (20 + days)), SUMMARY))
            .map(new Gson()::toJson)
            .toList());
  }

  /** The log-probabilities of each target's tokens, end to end, as training computes them. */
  static Tensor logProbabilities(
      ModelFiles files, TuningBackend backend, List<int[]> sources, List<int[]> targets) {
    Decoder family = (Decoder) Families.of(files, Weights.of(files).byName().keySet());
    int start = Families.config(files).integer("decoder_start_token_id").orElse(-1);
    long[] tokens = targets.stream().flatMapToInt(IntStream::of).asLongStream().toArray();
    return PackedSequences.logProbabilities(backend, family, start, sources, targets)
        .pick(backend.indices(tokens).reshape(1, -1, 1));
  }
}

package io.github.summarizer4j.train.internal.torch;

import ai.djl.pytorch.jni.JniUtils;
import io.github.summarizer4j.internal.layers.Attention;
import io.github.summarizer4j.internal.layers.Context;
import io.github.summarizer4j.internal.layers.Stack;
import io.github.summarizer4j.internal.models.Decoder;
import io.github.summarizer4j.internal.models.Encoder;
import io.github.summarizer4j.internal.models.TokenBatch;
import io.github.summarizer4j.internal.tensor.Backend;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Sequences end to end, as one of N tokens with no padding. They pass through the weights together,
 * and part for attention.
 */
public final class PackedSequences {
  private final long[] lengths;
  private final Tensor states;

  private PackedSequences(long[] lengths, Tensor states) {
    this.lengths = lengths;
    this.states = states;
  }

  /**
   * The log-probabilities [1, N, vocabulary] at each token of the targets, given those before it.
   *
   * @param start the token before a target, for a family with an encoder
   */
  public static Tensor logProbabilities(
      TuningBackend backend, Decoder family, int start, List<int[]> sources, List<int[]> targets) {
    PackedSequences encoded =
        family instanceof Encoder reader
            ? run(reader.encoder(backend), backend, reader.encoderTable(), sources, false, null)
            : null;
    List<int[]> inputs = new ArrayList<>();
    LongStream.Builder labelled = LongStream.builder();
    for (int b = 0, end = 0; b < targets.size(); b++) {
      int[] target = targets.get(b);
      IntStream prompt = encoded == null ? IntStream.of(sources.get(b)) : IntStream.of(start);
      inputs.add(IntStream.concat(prompt, Arrays.stream(target, 0, target.length - 1)).toArray());
      end += inputs.get(b).length;
      LongStream.range(end - target.length, end).forEach(labelled);
    }
    Tensor states =
        run(family.decoder(backend), backend, family.decoderTable(), inputs, true, encoded).states;
    return backend.logProbabilities(
        family, states.squeeze(0).rows(backend.indices(labelled.build().toArray())).unsqueeze(0));
  }

  private static PackedSequences run(
      Stack stack,
      TuningBackend backend,
      Parameter table,
      List<int[]> sequences,
      boolean causal,
      @Nullable PackedSequences source) {
    long[] lengths = sequences.stream().mapToLong(it -> it.length).toArray();
    long[] ids = sequences.stream().flatMapToInt(IntStream::of).asLongStream().toArray();
    long[] positions = LongStream.of(lengths).flatMap(it -> LongStream.range(0, it)).toArray();
    List<@Nullable Tensor> biases = new ArrayList<>();
    LongStream.of(lengths).forEach(length -> biases.add(bias(stack, length, causal)));
    return new PackedSequences(
        lengths,
        stack.apply(
            backend.embed(table, backend.indices(ids).unsqueeze(0)),
            backend.indices(positions).unsqueeze(0),
            new Apart(backend, lengths, biases, source)));
  }

  private static @Nullable Tensor bias(Stack stack, long length, boolean causal) {
    Tensor positions = stack.backend().indices(LongStream.range(0, length).toArray()).unsqueeze(0);
    Tensor offsets = Stack.offsets(positions);
    Tensor future = offsets.toFloats().clamp(0, 1).times(TokenBatch.HIDDEN);
    Tensor bias = stack.bias(causal ? future.reshape(1, 1, length, length) : null, offsets);
    // Flattening lays it out in order, which the kernel would otherwise do in each layer.
    return bias == null ? null : bias.reshape(-1).reshape(1, -1, length, length);
  }

  /** Lets each sequence attend to itself and to its own source. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Apart(
      Backend backend,
      long[] lengths,
      List<@Nullable Tensor> biases,
      @Nullable PackedSequences source)
      implements Context {
    @Override
    public Tensor attendToSelf(
        int layer, Attention attention, Tensor queries, Attention.KeysAndValues own) {
      return attend(attention, queries, own, lengths, biases);
    }

    @Override
    public Tensor attendToSource(int layer, Attention attention, Tensor queries) {
      PackedSequences read = Objects.requireNonNull(source, "no source");
      return attend(
          attention,
          queries,
          attention.project(read.states),
          read.lengths,
          Collections.nCopies(lengths.length, null));
    }

    private Tensor attend(
        Attention attention,
        Tensor queries,
        Attention.KeysAndValues memory,
        long[] memoryLengths,
        List<@Nullable Tensor> bias) {
      List<Tensor> asking = parts(queries, lengths);
      List<Tensor> keys = parts(memory.keys(), memoryLengths);
      List<Tensor> values = parts(memory.values(), memoryLengths);
      List<Tensor> found = new ArrayList<>();
      for (int b = 0; b < lengths.length; b++) {
        Attention.KeysAndValues own = new Attention.KeysAndValues(keys.get(b), values.get(b));
        found.add(attention.attend(backend, asking.get(b), own, bias.get(b)));
      }
      return TorchBackend.join(found, 1);
    }

    private static List<Tensor> parts(Tensor packed, long[] lengths) {
      return JniUtils.split(TorchTensor.of(packed), lengths, 1).stream()
          .<Tensor>map(TorchTensor::new)
          .toList();
    }
  }
}

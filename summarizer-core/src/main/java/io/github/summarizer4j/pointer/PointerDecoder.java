package io.github.summarizer4j.pointer;

import static io.github.summarizer4j.pointer.PointerGraphs.ATTENTION;
import static io.github.summarizer4j.pointer.PointerGraphs.BEST_COUNT;
import static io.github.summarizer4j.pointer.PointerGraphs.BEST_IDS;
import static io.github.summarizer4j.pointer.PointerGraphs.BEST_SCORES;
import static io.github.summarizer4j.pointer.PointerGraphs.LOCAL_IDS;
import static io.github.summarizer4j.pointer.PointerGraphs.LOCAL_KNOWN;
import static io.github.summarizer4j.pointer.PointerGraphs.LOCAL_SCORES;
import static io.github.summarizer4j.pointer.PointerGraphs.LOCAL_SLOTS;
import static io.github.summarizer4j.pointer.PointerGraphs.NEXT;
import static io.github.summarizer4j.pointer.PointerGraphs.OVERLAP;
import static io.github.summarizer4j.pointer.PointerGraphs.PARENTS;

import io.github.summarizer4j.network.NetworkConfig;
import io.github.summarizer4j.network.SourceFeed;
import io.github.summarizer4j.network.SourceIds;
import io.github.summarizer4j.network.TargetFeed;
import io.github.summarizer4j.network.Vocabulary;
import io.github.summarizer4j.onnx.Session.Outputs;
import io.github.summarizer4j.onnx.Workspace;
import io.github.summarizer4j.search.Candidates;
import io.github.summarizer4j.search.StepDecoder;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One encoded document, and its beams' state, which stays in native memory between steps. */
public final class PointerDecoder implements StepDecoder, AutoCloseable {
  private final PointerGraphs graphs;
  private final NetworkConfig config;
  private final Bindings bindings;
  private final LocalVocabulary local;
  private final int[] source;
  private final long[] slots;
  private final boolean generates;
  private final Outputs encoded;
  private @Nullable Outputs previous;
  private List<int[]> histories = List.of();
  private int boundBeams;

  /**
   * Runs the encoder.
   *
   * @param generates whether tokens that the source lacks are offered too
   */
  PointerDecoder(
      PointerGraphs graphs,
      NetworkConfig config,
      SourceFeed feed,
      Workspace workspace,
      SourceIds ids,
      boolean generates) {
    this.graphs = graphs;
    this.config = config;
    this.generates = generates;
    source = ids.ids();
    local = new LocalVocabulary(source);
    bindings = new Bindings(workspace);
    slots = Arrays.stream(source).mapToLong(local::slot).toArray();
    feedLocalVocabulary();
    feed.feed(List.of(ids), bindings);
    encoded = graphs.encoder().run(bindings.inputs, bindings.pinned);
    graphs.memory().forEach(name -> bindings.inputs.put(name, encoded.get(name)));
    restart();
  }

  /** Goes back to before the first step. */
  void restart() {
    histories = List.of(new int[0]);
    graphs.state().forEach(name -> bindings.inputs.put(name, encoded.get(name)));
  }

  /** A copy of one of the encoder's outputs. */
  FloatBuffer memory(String name) {
    return encoded.get(name).getFloatBuffer();
  }

  /** A copy of one of the last step's outputs. */
  FloatBuffer output(String name) {
    if (previous == null) {
      throw new IllegalStateException("No step has run");
    }
    return previous.get(name).getFloatBuffer();
  }

  @Override
  public void advance(int[] parents, int[] tokens, int wanted, List<Candidates> next) {
    int beams = tokens.length;
    feed(parents, tokens);
    FloatBuffer scores = bindings.pinFloats(LOCAL_SCORES, beams, 1, local.size());
    FloatBuffer attention = bindings.pinFloats(ATTENTION, beams, 1, source.length);
    FloatBuffer overlap = bindings.pinFloats(OVERLAP, beams, 1, 1);
    if (generates) {
      runAndOfferGenerated(Math.min(config.vocabulary(), wanted), next);
    } else {
      run();
    }
    for (int beam = 0; beam < beams; beam++) {
      Candidates candidates = next.get(beam);
      candidates.attended(attention.slice(beam * source.length, source.length), overlap.get(beam));
      for (int slot = 0; slot < local.size(); slot++) {
        candidates.add(local.token(slot), scores.get(beam * local.size() + slot));
      }
    }
  }

  /**
   * Copying only adds to the source's tokens, so those and the top generated ones hold the best.
   */
  private void runAndOfferGenerated(int count, List<Candidates> next) {
    bindings.indices(BEST_COUNT, new long[] {count}, 1);
    LongBuffer ids = bindings.pinIndices(BEST_IDS, next.size(), 1, count);
    FloatBuffer scores = bindings.pinFloats(BEST_SCORES, next.size(), 1, count);
    run();
    for (int i = 0; i < next.size() * count; i++) {
      if (local.slot((int) ids.get(i)) < 0) {
        next.get(i / count).add((int) ids.get(i), scores.get(i));
      }
    }
  }

  private void feed(int[] parents, int[] tokens) {
    List<int[]> extended = new ArrayList<>();
    for (int beam = 0; beam < tokens.length; beam++) {
      int[] before = histories.get(parents[beam]);
      extended.add(Arrays.copyOf(before, before.length + 1));
      extended.get(beam)[before.length] = tokens[beam];
    }
    histories = extended;
    TargetFeed.feed(histories, 1, config, bindings);
    bindings.indices(PARENTS, Arrays.stream(parents).asLongStream().toArray(), parents.length);
    if (boundBeams != tokens.length) {
      boundBeams = tokens.length;
      long[] repeated = new long[boundBeams * slots.length];
      for (int beam = 0; beam < boundBeams; beam++) {
        System.arraycopy(slots, 0, repeated, beam * slots.length, slots.length);
      }
      bindings.indices(LOCAL_SLOTS, repeated, boundBeams, 1, slots.length);
    }
  }

  private void feedLocalVocabulary() {
    long[] ids = new long[local.size()];
    float[] known = new float[local.size()];
    for (int slot = 0; slot < known.length; slot++) {
      ids[slot] = Vocabulary.known(local.token(slot), config.vocabulary());
      known[slot] = ids[slot] == local.token(slot) ? 1 : 0;
    }
    bindings.indices(LOCAL_IDS, ids, ids.length);
    bindings.floats(LOCAL_KNOWN, known, known.length);
  }

  private void run() {
    Outputs outputs = graphs.step(generates).run(bindings.inputs, bindings.pinned);
    if (previous != null) {
      previous.close();
    }
    previous = outputs;
    graphs.state().forEach(name -> bindings.inputs.put(name, outputs.get(NEXT + name)));
  }

  @Override
  public void close() {
    if (previous != null) {
      previous.close();
    }
    encoded.close();
  }
}

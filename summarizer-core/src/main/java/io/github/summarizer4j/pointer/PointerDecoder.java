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
    // Copying only adds to the source's tokens, so these and the top generated ones hold the best.
    int count = generates ? Math.min(config.vocabulary(), wanted) : 0;
    feed(parents, tokens, count);
    FloatBuffer scores = bindings.pinFloats(LOCAL_SCORES, beams, 1, local.size());
    FloatBuffer attention = bindings.pinFloats(ATTENTION, beams, 1, source.length);
    FloatBuffer overlap = bindings.pinFloats(OVERLAP, beams, 1, 1);
    LongBuffer bestIds = bindings.pinIndices(BEST_IDS, beams, 1, count);
    FloatBuffer bestScores = bindings.pinFloats(BEST_SCORES, beams, 1, count);
    run();
    for (int beam = 0; beam < beams; beam++) {
      Candidates candidates = next.get(beam);
      candidates.attended(attention.slice(beam * source.length, source.length), overlap.get(beam));
      for (int slot = 0; slot < local.size(); slot++) {
        candidates.add(local.token(slot), scores.get(beam * local.size() + slot));
      }
      for (int i = beam * count; i < (beam + 1) * count; i++) {
        if (local.slot((int) bestIds.get(i)) < 0) {
          candidates.add((int) bestIds.get(i), bestScores.get(i));
        }
      }
    }
  }

  private void feed(int[] parents, int[] tokens, int count) {
    List<int[]> extended = new ArrayList<>();
    for (int beam = 0; beam < tokens.length; beam++) {
      int[] before = histories.get(parents[beam]);
      extended.add(Arrays.copyOf(before, before.length + 1));
      extended.get(beam)[before.length] = tokens[beam];
    }
    histories = extended;
    TargetFeed.feed(histories, 1, config, bindings);
    bindings.indices(PARENTS, Arrays.stream(parents).asLongStream().toArray(), parents.length);
    bindings.indices(BEST_COUNT, new long[] {count}, 1);
    if (boundBeams != tokens.length) {
      boundBeams = tokens.length;
      feedLocalVocabulary(boundBeams);
    }
  }

  private void feedLocalVocabulary(int beams) {
    long[] ids = new long[beams * local.size()];
    Arrays.setAll(ids, i -> Vocabulary.known(local.token(i % local.size()), config.vocabulary()));
    bindings.indices(LOCAL_IDS, ids, beams, 1, local.size());
    long[] slots = new long[beams * source.length];
    Arrays.setAll(slots, i -> i < source.length ? local.slot(source[i]) : slots[i - source.length]);
    bindings.indices(LOCAL_SLOTS, slots, beams, 1, source.length);
    float[] known = new float[local.size()];
    for (int slot = 0; slot < known.length; slot++) {
      known[slot] = local.token(slot) < config.vocabulary() ? 1 : 0;
    }
    bindings.floats(LOCAL_KNOWN, known, known.length);
  }

  private void run() {
    Outputs outputs = graphs.step().run(bindings.inputs, bindings.pinned);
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

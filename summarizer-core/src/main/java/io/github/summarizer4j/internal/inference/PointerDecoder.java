package io.github.summarizer4j.internal.inference;

import static io.github.summarizer4j.internal.inference.PointerGraphs.ATTENTION;
import static io.github.summarizer4j.internal.inference.PointerGraphs.BEST_COUNT;
import static io.github.summarizer4j.internal.inference.PointerGraphs.BEST_IDS;
import static io.github.summarizer4j.internal.inference.PointerGraphs.BEST_SCORES;
import static io.github.summarizer4j.internal.inference.PointerGraphs.BETA;
import static io.github.summarizer4j.internal.inference.PointerGraphs.IN_VIEW;
import static io.github.summarizer4j.internal.inference.PointerGraphs.LOCAL_IDS;
import static io.github.summarizer4j.internal.inference.PointerGraphs.LOCAL_KNOWN;
import static io.github.summarizer4j.internal.inference.PointerGraphs.LOCAL_SCORES;
import static io.github.summarizer4j.internal.inference.PointerGraphs.LOCAL_SLOTS;
import static io.github.summarizer4j.internal.inference.PointerGraphs.NEXT;
import static io.github.summarizer4j.internal.inference.PointerGraphs.PARENTS;
import static io.github.summarizer4j.internal.inference.PointerGraphs.SENTENCE_SCORES;

import io.github.summarizer4j.internal.decoding.Candidates;
import io.github.summarizer4j.internal.decoding.History;
import io.github.summarizer4j.internal.decoding.StepDecoder;
import io.github.summarizer4j.internal.inference.PointerGraphs.Kind;
import io.github.summarizer4j.internal.models.pointer.NetworkConfig;
import io.github.summarizer4j.internal.models.pointer.TargetFeed;
import io.github.summarizer4j.internal.models.pointer.Vocabulary;
import io.github.summarizer4j.internal.onnx.Bindings;
import io.github.summarizer4j.internal.onnx.Session;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The beams of a pointer network. Each carries a state, which the step graph reorders itself. */
final class PointerDecoder implements StepDecoder, AutoCloseable {
  private final NetworkConfig config;
  private final Function<Kind, Session> sessions;
  private final Bindings bindings;
  private final BeamState state;
  private final int[] source;
  private final boolean traces;
  private final boolean generates;

  /** The positions of the source that attention's weights stand for. */
  private final int[] inView;

  private final LocalVocabulary local;
  private final long[] slots;
  private final Session.@Nullable Outputs narrowed;
  private List<int[]> histories = List.of(new int[0]);

  /** The row of the state that each beam continues, and how many tokens it has written since. */
  private long[] rows = {0};

  private int unread;
  private int fedBeams;
  private Kind kind = Kind.GENERATE;
  private int generated;

  /** Takes bindings that hold the encoder's inputs and outputs. */
  PointerDecoder(
      NetworkConfig config,
      Function<Kind, Session> sessions,
      Bindings bindings,
      int[] source,
      Encoding.Detail detail,
      int @Nullable [] copiable) {
    this.config = config;
    this.sessions = sessions;
    this.bindings = bindings;
    this.source = source;
    traces = detail == Encoding.Detail.TRACE;
    generates = copiable == null;
    state = new BeamState(bindings, config.parts().isTransformer());
    if (copiable != null && config.parts().hasAdditions()) {
      inView = copiable;
      bindings.indices(IN_VIEW, Arrays.stream(inView).asLongStream().toArray(), inView.length);
      narrowed = sessions.apply(Kind.NARROW).run(bindings.inputs(), Map.of());
      narrowed
          .all()
          .forEach((name, cut) -> bindings.inputs().put(name.substring(NEXT.length()), cut));
    } else {
      inView = IntStream.range(0, source.length).toArray();
      narrowed = null;
    }
    local = new LocalVocabulary(Arrays.stream(inView).map(at -> source[at]).toArray());
    slots = Arrays.stream(inView).mapToLong(at -> local.slot(source[at])).toArray();
    feedLocalVocabulary();
  }

  @Override
  public boolean prepare(int[] parents, int[] tokens, int wanted) {
    extend(parents, tokens);
    if (unread > 1) {
      feedUnread();
      state.advance(sessions.apply(Kind.SKIM), histories.size());
      unread = 1;
    }
    feedUnread();
    if (tokens.length != fedBeams) {
      feedSlots(tokens.length);
    }
    boolean opensSentence = false;
    for (int token : tokens) {
      opensSentence |= token == Vocabulary.START || token == Vocabulary.SENTENCE_END;
    }
    if (generates) {
      // Copying only adds to the source's tokens, so those and the top generated ones hold the
      // best.
      generated = Math.min(config.vocabulary(), wanted);
      bindings.indices(BEST_COUNT, new long[] {generated}, 1);
      bestIds();
      bestScores();
    } else {
      // A beam that copies clauses cannot leave its sentence, so only an opening needs new scores.
      kind = narrowed == null || traces || opensSentence ? Kind.COPY : Kind.COPY_ON;
    }
    localScores();
    attention();
    return true;
  }

  @Override
  public boolean skip(int[] parents, int[] tokens) {
    if (narrowed != null) {
      extend(parents, tokens);
    }
    return narrowed != null;
  }

  void run() {
    state.advance(sessions.apply(kind), histories.size());
  }

  @Override
  public void offer(List<Candidates> next) {
    if (generates) {
      LongBuffer ids = bestIds();
      FloatBuffer scores = bestScores();
      for (int i = 0; i < next.size() * generated; i++) {
        if (local.slot((int) ids.get(i)) < 0) {
          next.get(i / generated).add((int) ids.get(i), scores.get(i));
        }
      }
    }
    FloatBuffer scores = localScores();
    FloatBuffer attention = attention();
    for (int beam = 0; beam < next.size(); beam++) {
      next.get(beam).attended(attention.slice(beam * inView.length, inView.length));
      next.get(beam).addAll(local.tokens(), scores, beam * local.size());
    }
    if (traces) {
      FloatBuffer overSource = FloatBuffer.allocate(source.length);
      IntStream.range(0, inView.length).forEach(i -> overSource.put(inView[i], attention.get(i)));
      next.get(0).attended(overSource);
      next.get(0).pointed(state.output(SENTENCE_SCORES), state.output(BETA).get(0));
    }
  }

  private void extend(int[] parents, int[] tokens) {
    List<int[]> extended = new ArrayList<>(tokens.length);
    long[] continued = new long[tokens.length];
    for (int beam = 0; beam < tokens.length; beam++) {
      extended.add(History.extended(histories.get(parents[beam]), tokens[beam]));
      continued[beam] = rows[parents[beam]];
    }
    histories = extended;
    rows = continued;
    unread++;
  }

  /** The run that follows leaves each beam's state in its own row. */
  private void feedUnread() {
    TargetFeed.feed(histories, unread, config, bindings);
    bindings.indices(PARENTS, rows, rows.length);
    Arrays.setAll(rows, beam -> beam);
    unread = 0;
  }

  // Each of these pins an output before a run, and finds the same memory after it.

  private FloatBuffer localScores() {
    return bindings.pinFloats(LOCAL_SCORES, histories.size(), 1, local.size());
  }

  private FloatBuffer attention() {
    return bindings.pinFloats(ATTENTION, histories.size(), 1, inView.length);
  }

  private LongBuffer bestIds() {
    return bindings.pinIndices(BEST_IDS, histories.size(), 1, generated);
  }

  private FloatBuffer bestScores() {
    return bindings.pinFloats(BEST_SCORES, histories.size(), 1, generated);
  }

  private void feedSlots(int beams) {
    fedBeams = beams;
    LongBuffer rows = bindings.indicesToFill(LOCAL_SLOTS, beams, 1, inView.length);
    for (int beam = 0; beam < beams; beam++) {
      rows.put(slots);
    }
  }

  private void feedLocalVocabulary() {
    long[] ids = new long[local.size()];
    float[] known = new float[local.size()];
    for (int slot = 0; slot < known.length; slot++) {
      ids[slot] = Vocabulary.known(local.tokens()[slot], config.vocabulary());
      known[slot] = ids[slot] == local.tokens()[slot] ? 1 : 0;
    }
    bindings.indices(LOCAL_IDS, ids, ids.length);
    bindings.floats(LOCAL_KNOWN, known, known.length);
  }

  @Override
  public void close() {
    try (narrowed) {
      state.close();
    }
  }
}

package io.github.summarizer4j.internal.inference;

import static java.util.Objects.requireNonNull;

import io.github.summarizer4j.internal.decoding.StepDecoder;
import io.github.summarizer4j.internal.onnx.Bindings;
import io.github.summarizer4j.internal.onnx.Processor;
import io.github.summarizer4j.internal.onnx.Termination;
import io.github.summarizer4j.internal.onnx.Workspace;
import io.github.summarizer4j.internal.weights.Weights;
import io.github.summarizer4j.internal.writing.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A decoder with no encoder on ONNX Runtime. Its prompt is the trunk of the tree of hypotheses, and
 * goes through the step graph a part at a time. What comes before the text is computed once for all
 * texts.
 */
public final class LanguageModelRuntime extends TransformerRuntime {
  /** Enough to run at the kernel's full rate, with little attention spent on later positions. */
  private static final int PROMPT_ROWS = 192;

  /** Slots for what is written, before the cache has to grow. */
  private static final int ROOM = 112;

  private static final int KEPT_PREFIXES = 4;

  private final Shortlist.Columns columns;

  /** The least recently used comes first. Guarded by itself. */
  private final Map<List<Integer>, AppendedCache> prefixes = new LinkedHashMap<>(16, 0.75f, true);

  public LanguageModelRuntime(
      TransformerGraphs graphs,
      Weights weights,
      Processor processor,
      Batching batching,
      Drafts drafts) {
    super(graphs, weights, processor, batching, drafts);
    columns = new Shortlist.Columns(graphs.frequentTokens(), new int[0]);
  }

  @Override
  Encoding read(Source source, @Nullable Termination termination) {
    return new Prompt(source, termination);
  }

  @Override
  public void close() {
    prefixes.values().forEach(AppendedCache::close);
    super.close();
  }

  private final class Prompt implements Encoding {
    private final Source source;
    private final @Nullable Termination termination;
    private final Workspace workspace = sessions.enter();
    private @Nullable AppendedCache cache;

    Prompt(Source source, @Nullable Termination termination) {
      this.source = source;
      this.termination = termination;
    }

    @Override
    public StepDecoder decoder(Detail detail, int maxLength, int @Nullable [] copiable) {
      List<Position> prompt = new ArrayList<>(List.of(new Position(source.ids()[0])));
      IntStream.of(source.ids())
          .skip(1)
          .forEach(id -> prompt.add(prompt.get(prompt.size() - 1).followedBy(id)));
      int last = prompt.size() - 1;
      Bindings bindings = new Bindings(workspace);
      DecoderState state = new TreeReplay(bindings);
      if (graphs.caches()) {
        closeCache();
        int shared = Math.min(source.firstTextToken(), last);
        cache =
            after(prompt.subList(0, shared), bindings, prompt.size() + Math.min(maxLength, ROOM));
        read(prompt.subList(shared, last), cache);
        state = cache;
      }
      return new DraftingDecoder(run(bindings, state), source, drafts, prompt.get(last), maxLength);
    }

    @Override
    public void close() {
      closeCache();
      sessions.leave(workspace);
    }

    /**
     * A prefix always runs by itself, so that a result is the same to the bit whether it was kept
     * or not.
     */
    private AppendedCache after(List<Position> prefix, Bindings bindings, int slots) {
      if (prefix.isEmpty()) {
        return new AppendedCache(caches.blank(bindings, slots), tables.decoder());
      }
      List<Integer> key = prefix.stream().map(it -> it.token).toList();
      synchronized (prefixes) {
        AppendedCache known = prefixes.get(key);
        if (known == null) {
          known =
              new AppendedCache(
                  caches.blank(new Bindings(workspace), prefix.size()), tables.decoder());
          cache = known; // To be closed if its reading fails.
          read(prefix, known);
          cache = null;
          prefixes.put(key, known);
        }
        if (prefixes.size() > KEPT_PREFIXES) {
          requireNonNull(prefixes.remove(prefixes.keySet().iterator().next())).close();
        }
        prefix.forEach(position -> position.slot = position.depth);
        return new AppendedCache(known.memory.copy(bindings, slots), tables.decoder());
      }
    }

    /** In parts of equal length, since each reads all the weights. */
    private void read(List<Position> positions, AppendedCache into) {
      int parts = (positions.size() + PROMPT_ROWS - 1) / PROMPT_ROWS;
      for (int part = 0; part < parts; part++) {
        run(into.bindings, into)
            .bindPrompt(
                positions.subList(
                    part * positions.size() / parts, (part + 1) * positions.size() / parts));
        sessions.step(List.of(into.bindings), termination);
      }
    }

    private BlockRun run(Bindings bindings, DecoderState state) {
      return new BlockRun(graphs, bindings, state, source, columns, /* keepsAttention= */ false);
    }

    private void closeCache() {
      if (cache != null) {
        cache.close();
        cache = null;
      }
    }
  }
}

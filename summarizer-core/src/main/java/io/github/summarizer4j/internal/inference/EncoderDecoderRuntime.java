package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.decoding.StepDecoder;
import io.github.summarizer4j.internal.onnx.Bindings;
import io.github.summarizer4j.internal.onnx.Processor;
import io.github.summarizer4j.internal.onnx.Session;
import io.github.summarizer4j.internal.onnx.Termination;
import io.github.summarizer4j.internal.onnx.Workspace;
import io.github.summarizer4j.internal.tensor.Heads;
import io.github.summarizer4j.internal.tokens.Pieces;
import io.github.summarizer4j.internal.weights.Weights;
import io.github.summarizer4j.internal.writing.Source;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** An encoder-decoder on ONNX Runtime. */
public final class EncoderDecoderRuntime extends TransformerRuntime {
  private final Shortlist shortlist;
  private final Heads heads;

  /** For the encoder's inputs, which are large, and which a document does not keep. */
  private final Workspace.Pool reading = new Workspace.Pool();

  public EncoderDecoderRuntime(
      TransformerGraphs graphs,
      Weights weights,
      Pieces pieces,
      Processor processor,
      Batching batching,
      Drafts drafts) {
    super(graphs, weights, processor, batching, drafts);
    shortlist = new Shortlist(pieces, graphs.frequentTokens());
    heads = graphs.blocks().get(0).self().sublayer().heads();
  }

  @Override
  Encoding read(Source source, @Nullable Termination termination) {
    return new Encoded(source, termination);
  }

  private final class Encoded implements Encoding {
    private final Source source;
    private final Shortlist.Columns columns;
    private final Workspace workspace;
    private final Session.Outputs memory;
    private @Nullable ScatteredCache cache;

    Encoded(Source source, @Nullable Termination termination) {
      this.source = source;
      columns = shortlist.columnsFor(source);
      workspace = sessions.enter();
      Bindings given = new Bindings(reading.take());
      try {
        int length = source.ids().length;
        int[] rare = columns.rareTokens();
        Tables.feed(given, TransformerGraphs.WORDS, tables.encoder(), source.ids());
        given.indices(
            TransformerGraphs.POSITIONS, LongStream.range(0, length).toArray(), 1, length);
        given.indices(
            TransformerGraphs.RARE_TOKENS,
            Arrays.stream(rare).asLongStream().toArray(),
            rare.length);
        Tables.feed(given, TransformerGraphs.RARE_ROWS, tables.output(), rare);
        memory = sessions.encode(given, termination);
      } catch (RuntimeException | Error e) {
        sessions.leave(workspace);
        throw e;
      } finally {
        reading.giveBack(given.workspace());
      }
    }

    @Override
    public StepDecoder decoder(Detail detail, int maxLength, int @Nullable [] copiable) {
      Bindings bindings = new Bindings(workspace);
      bindings.inputs().putAll(memory.all());

      closeCache();
      cache =
          graphs.caches() ? new ScatteredCache(caches, bindings, heads, tables.decoder()) : null;
      DecoderState state = cache == null ? new TreeReplay(bindings) : cache;
      BlockRun run =
          new BlockRun(graphs, bindings, state, source, columns, detail != Detail.SCORES);
      return new DraftingDecoder(run, source, drafts, null, maxLength);
    }

    @Override
    public void close() {
      closeCache();
      memory.close();
      sessions.leave(workspace);
    }

    private void closeCache() {
      if (cache != null) {
        cache.close();
      }
    }
  }
}

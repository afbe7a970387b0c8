package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.decoding.StepDecoder;
import io.github.summarizer4j.internal.layers.Block;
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
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** An encoder-decoder on ONNX Runtime. */
public final class EncoderDecoderRuntime extends TransformerRuntime {
  private final Shortlist shortlist;
  private final Heads heads;
  private final int layers;

  public EncoderDecoderRuntime(
      TransformerGraphs graphs,
      Weights weights,
      Pieces pieces,
      Processor processor,
      Batching batching,
      Drafts drafts) {
    super(graphs, weights, processor, batching, drafts);
    shortlist = new Shortlist(pieces, graphs.frequentTokens());
    List<Block> blocks = graphs.blocks();
    heads = blocks.get(0).self().sublayer().heads();
    layers = blocks.size();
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

    Encoded(Source source, @Nullable Termination termination) {
      this.source = source;
      columns = shortlist.columnsFor(source);
      workspace = sessions.enter();
      try {
        Bindings given = new Bindings(workspace);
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
      }
    }

    @Override
    public StepDecoder decoder(Detail detail, int maxLength, int @Nullable [] copiable) {
      Bindings bindings = new Bindings(workspace);
      bindings.inputs().putAll(memory.all());
      DecoderState state =
          graphs.caches()
              ? new ScatteredCache(bindings, heads, layers, tables.decoder())
              : new TreeReplay(bindings);
      BlockRun run =
          new BlockRun(graphs, bindings, state, source, columns, detail != Detail.SCORES);
      return new DraftingDecoder(run, source, drafts, null, maxLength);
    }

    @Override
    public void close() {
      memory.close();
      sessions.leave(workspace);
    }
  }
}

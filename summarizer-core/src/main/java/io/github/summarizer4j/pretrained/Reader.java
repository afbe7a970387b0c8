package io.github.summarizer4j.pretrained;

import ai.onnxruntime.OnnxTensor;
import io.github.summarizer4j.onnx.Session;
import io.github.summarizer4j.onnx.Workspace;
import io.github.summarizer4j.onnx.Workspace.Shared;
import io.github.summarizer4j.weights.RowReader;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The network once it has read one document: it computes what may follow any position. */
final class Reader implements AutoCloseable {
  private final Sessions sessions;
  private final Workspace workspace;
  private final Source source;
  private final Shortlist.Columns columns;
  private final boolean keepsAttention;
  private final TreeCache cache;
  private final Map<String, OnnxTensor> inputs = new HashMap<>();
  private final Session.Outputs memory;

  Reader(
      Sessions sessions,
      Workspace workspace,
      Source source,
      Shortlist.Columns columns,
      boolean keepsAttention) {
    this.sessions = sessions;
    this.workspace = workspace;
    this.source = source;
    this.columns = columns;
    this.keepsAttention = keepsAttention;
    this.cache = new TreeCache(workspace, sessions.sizes());
    int length = source.ids().length;
    feedRows(Graphs.WORDS, sessions.tables().encoder(), source.ids());
    feed(Graphs.POSITIONS, IntStream.range(0, length), 1, length);
    feed(Graphs.LENGTH, IntStream.of(length), 1);
    int[] rare = columns.rareTokens();
    feed(Graphs.RARE_TOKENS, IntStream.of(rare), rare.length);
    feedRows(Graphs.RARE_ROWS, sessions.tables().output(), rare);
    this.memory = sessions.encode(inputs);
    inputs.putAll(memory.all());
  }

  /** How many tokens can follow a position at all. */
  int choices() {
    return columns.size();
  }

  /**
   * Computes the {@code wanted} likeliest tokens after each position of a block, in one run.
   *
   * @param block positions whose parents are computed or in the block
   * @param live the positions that search may still extend
   */
  void compute(List<Position> block, List<Position> live, int wanted) {
    cache.prepare(block, live, inputs);
    int[] tokens = block.stream().mapToInt(position -> position.token).toArray();
    feedRows(Graphs.WORDS, sessions.tables().decoder(), tokens);
    feed(Graphs.POSITIONS, block.stream().mapToInt(position -> position.depth), 1, block.size());
    feed(Graphs.WANTED, IntStream.of(wanted), 1);
    try (Session.Outputs outputs = sessions.step(inputs, cache.pinned())) {
      FloatBuffer scores = outputs.get(Graphs.BEST_SCORES).getFloatBuffer();
      LongBuffer best = outputs.get(Graphs.BEST_COLUMNS).getLongBuffer();
      for (Position position : block) {
        position.nextScores = new float[wanted];
        position.nextTokens = new int[wanted];
        scores.get(position.nextScores);
        for (int rank = 0; rank < wanted; rank++) {
          position.nextTokens[rank] = columns.token((int) best.get());
        }
      }
      if (keepsAttention) {
        FloatBuffer attention = outputs.get(Graphs.ATTENTION).getFloatBuffer();
        for (int row = 0; row < block.size(); row++) {
          block.get(row).attention = overText(attention, row * source.ids().length);
        }
      }
    }
  }

  /** Heads with nothing to find rest on the special tokens, so those are left out. */
  private float[] overText(FloatBuffer attention, int rowStart) {
    float[] weights = new float[source.spans().size()];
    attention.get(rowStart + source.firstTextToken(), weights);
    float total = Float.MIN_NORMAL;
    for (float weight : weights) {
      total += weight;
    }
    for (int i = 0; i < weights.length; i++) {
      weights[i] /= total;
    }
    return weights;
  }

  private void feedRows(String name, RowReader table, int[] tokens) {
    Shared<FloatBuffer> rows = workspace.floats(name, 1, tokens.length, table.width());
    for (int token : tokens) {
      table.read(token, rows.buffer());
    }
    inputs.put(name, rows.tensor());
  }

  private void feed(String name, IntStream values, long... shape) {
    Shared<LongBuffer> indices = workspace.indices(name, shape);
    values.forEachOrdered(value -> indices.buffer().put(value));
    inputs.put(name, indices.tensor());
  }

  @Override
  public void close() {
    memory.close();
  }
}

package io.github.summarizer4j.internal.checking;

import com.google.gson.JsonObject;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.models.Config;
import io.github.summarizer4j.internal.models.TokenBatch;
import io.github.summarizer4j.internal.onnx.Bindings;
import io.github.summarizer4j.internal.onnx.Graph;
import io.github.summarizer4j.internal.onnx.Processor;
import io.github.summarizer4j.internal.onnx.Session;
import io.github.summarizer4j.internal.onnx.Workspace;
import io.github.summarizer4j.internal.tensor.Backend;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.internal.tokens.Template;
import io.github.summarizer4j.internal.tokens.Tokenizer;
import io.github.summarizer4j.internal.tokens.TokenizerFiles;
import io.github.summarizer4j.internal.tokens.Tokens;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A tokenizer, and a network that reads its tokens in one pass on the CPU. Thread-safe, and safe to
 * close during a call.
 */
final class Judge implements AutoCloseable {
  private static final String TEXT = "text";
  private static final String RESULT = "result";

  private final Template template;
  private final int maxTokens;
  private final int unknown;
  private final Tokenizer tokenizer;
  private final Session session;
  private final Workspace.Pool workspaces = new Workspace.Pool();
  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private boolean closed;

  /** {@code network} gives the result of a batch of one sequence. */
  Judge(JudgeFiles model, BiFunction<Backend, TokenBatch, Tensor> network) {
    JsonObject definition = TokenizerFiles.definition(model.files());
    Config vocabulary = new Config(definition, model.files().toString()).section("model");
    unknown = vocabulary.integer("unk_id").orElse(-1);
    template =
        Template.of(definition)
            .orElseThrow(() -> vocabulary.problem("its tokenizer marks no end of a text"));
    maxTokens = model.encoder().maxSourceTokens();
    Graph graph = new Graph();
    graph.output(
        RESULT, network.apply(model.backends().apply(graph), TokenBatch.read(TEXT, graph)));
    tokenizer = new Tokenizer(definition);
    try {
      session = Processor.cpu().load(graph, model.threads());
    } catch (RuntimeException e) {
      tokenizer.close();
      throw e;
    }
  }

  /** How many tokens it reads, besides those of its template. */
  int room() {
    return maxTokens - template.size();
  }

  Template template() {
    return template;
  }

  List<Integer> tokens(String text) {
    return Arrays.stream(whileOpen(() -> tokenizer.encode(text)).ids()).boxed().toList();
  }

  /** The stretches of a text that the vocabulary cannot spell. */
  List<String> unreadable(String text) {
    Tokens tokens = whileOpen(() -> tokenizer.encode(text));
    return IntStream.range(0, tokens.size())
        .filter(at -> tokens.ids()[at] == unknown)
        .mapToObj(at -> text.substring(tokens.starts()[at], tokens.ends()[at]).strip())
        .toList();
  }

  /** Runs two lists of tokens, as the segments of one sequence inside the template. */
  float[] run(List<Integer> first, List<Integer> second) {
    int[] ids =
        Stream.of(template.opening(), first, second, template.closing())
            .flatMap(List::stream)
            .mapToInt(id -> id)
            .toArray();
    int secondText = second.isEmpty() ? ids.length : template.opening().size() + first.size();
    return whileOpen(() -> run(new TokenBatch.Sequence(ids, secondText)));
  }

  private float[] run(TokenBatch.Sequence sequence) {
    Bindings bindings = new Bindings(workspaces.take());
    try {
      TokenBatch.feed(TEXT, List.of(sequence), bindings);
      try (Session.Outputs outputs = session.run(bindings.inputs(), Map.of())) {
        FloatBuffer result = outputs.get(RESULT).getFloatBuffer();
        float[] values = new float[result.remaining()];
        result.get(values);
        return values;
      }
    } finally {
      workspaces.giveBack(bindings.workspace());
    }
  }

  /** Throws if this is closed, or the thread interrupted. */
  void checkpoint() {
    whileOpen(() -> this);
  }

  private <T> T whileOpen(Supplier<T> work) {
    if (Thread.currentThread().isInterrupted()) {
      throw new SummarizerException("Interrupted while judging a summary");
    }
    lock.readLock().lock();
    try {
      if (closed) {
        throw new IllegalStateException("The model that judges summaries is closed");
      }
      return work.get();
    } finally {
      lock.readLock().unlock();
    }
  }

  @Override
  public void close() {
    lock.writeLock().lock();
    try {
      if (!closed) {
        closed = true;
        tokenizer.close();
        session.close();
      }
    } finally {
      lock.writeLock().unlock();
    }
  }
}

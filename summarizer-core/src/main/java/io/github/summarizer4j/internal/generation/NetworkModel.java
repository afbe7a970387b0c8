package io.github.summarizer4j.internal.generation;

import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.decoding.StepDecoder;
import io.github.summarizer4j.internal.document.Passage;
import io.github.summarizer4j.internal.engine.SummaryModel;
import io.github.summarizer4j.internal.inference.Batching;
import io.github.summarizer4j.internal.inference.Encoding;
import io.github.summarizer4j.internal.inference.Network;
import io.github.summarizer4j.internal.onnx.Termination;
import io.github.summarizer4j.internal.tokens.Pieces;
import io.github.summarizer4j.internal.writing.Lexicon;
import io.github.summarizer4j.internal.writing.Renderer;
import io.github.summarizer4j.internal.writing.Source;
import io.github.summarizer4j.internal.writing.SourceEncoder;
import java.util.List;
import java.util.Optional;

/** A loaded model of any family. It owns what it is given. */
public record NetworkModel(
    Network network, SourceEncoder encoder, Pieces pieces, Lexicon commonWords, Usage usage)
    implements SummaryModel {
  @Override
  public Capacity capacity(boolean news) {
    int tokens = Math.min(encoder.maxTokens(), usage.on(news).shortcuts().sourceTokens());
    return new Capacity(
        tokens, Math.min(tokens, encoder.maxSentences()), usage.onNews().lengths().usualWords());
  }

  @Override
  public Skill skill() {
    return usage.skill();
  }

  @Override
  public int tokenCount(String sentence) {
    return encoder.tokenCount(sentence);
  }

  @Override
  public boolean readsVerbatim() {
    return usage.verbatim();
  }

  @Override
  public boolean takesInstructions() {
    return usage.prompt().takesInstructions();
  }

  @Override
  public Batching batching() {
    return network.batching();
  }

  @Override
  public Generation start(Passage passage, SummaryOptions options, Termination termination) {
    if (usage.onNews().marks().start() == GenerationConfig.Marks.PROMPT
        && (options.trace() || options.covscoreWeight().orElse(0.0) > 0)) {
      throw new SummarizerException(
          "A chat model has no attention to its source that a trace could show or covscore could weigh");
    }
    Usage used = usage.on(passage.news());
    Source source = encoder.encode(passage, options);
    if (source.tokens().isEmpty()) {
      return Generation.of(new Summary(List.of(), Summary.Method.GENERATED, 0, Optional.empty()));
    }
    // Skipped bylines count as read; the end of an overlong sentence does not.
    double coverage = passage.before(source.end()).words() / Math.max(passage.words(), 1.0);
    Encoding encoding = network.encode(source, termination);
    try {
      SearchPlan plan =
          new SearchPlan(
              used,
              options,
              source,
              pieces,
              commonWords,
              encoding.ratings().map(passage.ratings()::with).orElse(passage.ratings()));
      Renderer renderer = new Renderer(source, pieces, commonWords, usage.finish());
      return new SummarySearch(
          encoding, plan, used.shortcuts().pruning(), renderer, options, coverage);
    } catch (RuntimeException | Error e) {
      encoding.close();
      throw e;
    }
  }

  @Override
  public void step(List<StepDecoder> batch) {
    network.step(batch);
  }

  @Override
  public void close() {
    try (network) {
      encoder.tokenizer().close();
    }
  }
}

package io.github.summarizer4j.pointer;

import com.google.gson.JsonObject;
import io.github.summarizer4j.Span;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.Trace;
import io.github.summarizer4j.clauses.ClauseRule;
import io.github.summarizer4j.engine.Passage;
import io.github.summarizer4j.engine.SummaryModel;
import io.github.summarizer4j.network.Salience;
import io.github.summarizer4j.network.Vocabulary;
import io.github.summarizer4j.search.BeamSearch;
import io.github.summarizer4j.search.Hypothesis;
import io.github.summarizer4j.search.MinimumLength;
import io.github.summarizer4j.search.Rule;
import io.github.summarizer4j.search.StepDecoder;
import io.github.summarizer4j.text.Words;
import io.github.summarizer4j.tokens.Tokenizer;
import io.github.summarizer4j.weights.ModelFiles;
import io.github.summarizer4j.weights.Weights;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A model that this library trained, such as the bundled one. */
public final class PointerModel implements SummaryModel {
  /** A minimum length above this share of the source, or of a word limit, would force padding. */
  private static final double MOST_FORCED_SHARE = 0.5;

  private final ModelConfig config;
  private final Vocabulary vocabulary;
  private final Tokenizer tokenizer;

  /** Null for a model that keeps to clauses, which adds no word of its own. */
  private final KnownWords.@Nullable Spellings commonWords;

  private final SourceReader reader;
  private final PointerRuntime runtime;
  private final int threads;

  public PointerModel(ModelFiles files, int threads) {
    this.threads = threads;
    config = ModelConfig.read(files);
    JsonObject definition = files.json(ModelFiles.TOKENIZER);
    tokenizer = new Tokenizer(definition);
    try {
      vocabulary = new Vocabulary(definition);
      boolean generates = !config.search().keepClauses();
      commonWords =
          generates
              ? KnownWords.Spellings.common(CommonWords.read(files), tokenizer, vocabulary)
              : null;
      runtime = new PointerRuntime(config.network(), Weights.of(files));
      runtime.prepare(generates);
    } catch (RuntimeException e) {
      tokenizer.close();
      throw e;
    }
    reader = new SourceReader(tokenizer, config.network());
  }

  @Override
  public Capacity capacity() {
    int words = (int) Math.round(config.search().minLength() / config.search().tokensPerWord());
    return new Capacity(
        config.network().maxSourceTokens(), config.network().maxSentences(), Math.max(1, words));
  }

  @Override
  public int tokenCount(String sentence) {
    return reader.tokenCount(sentence);
  }

  @Override
  public int parallelism() {
    return threads;
  }

  @Override
  public Summary generate(Passage passage, SummaryOptions options, Runnable checkpoint) {
    Source source = reader.read(passage);
    if (source.sentences().isEmpty()) {
      return new Summary(List.of(), Summary.Method.GENERATED, 0, Optional.empty());
    }
    boolean keepClauses = options.grounded() && config.search().keepClauses();
    return runtime.decode(
        source.ids(),
        !keepClauses,
        decoder -> {
          StepDecoder stoppable =
              (parents, tokens, wanted, next) -> {
                checkpoint.run();
                decoder.advance(parents, tokens, wanted, next);
              };
          List<Rule> rules = rules(source, decoder, options, keepClauses);
          Hypothesis best = search(source, options).search(stoppable, rules).get(0);
          List<Integer> positions =
              keepClauses
                  ? best.rule(ClauseRule.class).positions()
                  : best.rule(Alignment.class).positions();
          Optional<Trace> trace =
              options.trace()
                  ? Optional.of(Tracer.trace(decoder, source, vocabulary, best.tokens()))
                  : Optional.empty();
          return new Summary(
              new Renderer(source, vocabulary, config.search().titles())
                  .render(best.tokens(), positions, keepClauses),
              Summary.Method.GENERATED,
              coverage(passage, source),
              trace);
        });
  }

  private BeamSearch search(Source source, SummaryOptions options) {
    SearchConfig own = config.search();
    int room = own.maxLength() - own.minLength();
    return new BeamSearch(
        options.beams().orElse(own.beams()),
        Vocabulary.START,
        Vocabulary.STOP,
        Math.max(own.maxLength(), minLength(source, options) + room),
        own.penalty(options.lengthPenalty().orElse(own.lengthPenalty())),
        options.covscoreWeight().orElse(own.covscoreWeight()),
        /* stopEarly= */ true);
  }

  private int minLength(Source source, SummaryOptions options) {
    double perWord = config.search().tokensPerWord();
    double usual =
        Math.min(
            config.search().minLength(),
            MOST_FORCED_SHARE * perWord * options.maxWords().orElse(Integer.MAX_VALUE));
    double wanted = options.minWords().map(words -> words * perWord).orElse(usual);
    return (int) Math.min(wanted, MOST_FORCED_SHARE * source.tokens().size());
  }

  /** The clause rule comes first, because it bans the most and later rules skip what is banned. */
  private List<Rule> rules(
      Source source, PointerDecoder decoder, SummaryOptions options, boolean keepClauses) {
    int[] ids = source.ids().ids();
    List<Rule> rules = new ArrayList<>();
    rules.add(
        keepClauses
            ? new ClauseRule(source.text(), source.ids(), source.tokens(), source.sentences())
            : new Alignment(ids));
    if (options.grounded() && commonWords != null) {
      rules.add(new KnownWords(vocabulary, commonWords, source));
    }
    rules.add(new WholeSentences(vocabulary, options.maxWords().orElse(Integer.MAX_VALUE)));
    rules.add(new MinimumLength(minLength(source, options), Vocabulary.STOP));
    if (options.blockTrigrams().orElse(true)) {
      rules.add(new NoRepeatedTrigram(vocabulary, ids));
    }
    if (keepClauses && config.network().wordSalience()) {
      rules.add(new ContentReward(vocabulary, ids, decoder.memory(Salience.WORDS)));
    }
    return rules;
  }

  /** Skipped bylines count as read; the end of an overlong sentence does not. */
  private static double coverage(Passage passage, Source source) {
    int readTo = source.tokens().get(source.tokens().size() - 1).end();
    long read = 0;
    long all = 0;
    for (Span sentence : passage.sentences()) {
      all += Words.count(sentence.in(passage.text()));
      int end = Math.max(sentence.start(), Math.min(sentence.end(), readTo));
      read += Words.count(passage.text().substring(sentence.start(), end));
    }
    return read / (double) Math.max(1, all);
  }

  @Override
  public void close() {
    runtime.close();
    tokenizer.close();
  }
}

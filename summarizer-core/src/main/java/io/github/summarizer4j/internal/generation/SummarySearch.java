package io.github.summarizer4j.internal.generation;

import static java.util.Objects.requireNonNull;

import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.Trace;
import io.github.summarizer4j.internal.clauses.ClauseRule;
import io.github.summarizer4j.internal.decoding.BannedSequences;
import io.github.summarizer4j.internal.decoding.BeamSearch;
import io.github.summarizer4j.internal.decoding.Hypothesis;
import io.github.summarizer4j.internal.decoding.Rule;
import io.github.summarizer4j.internal.decoding.Scoring;
import io.github.summarizer4j.internal.decoding.StepDecoder;
import io.github.summarizer4j.internal.engine.SummaryModel;
import io.github.summarizer4j.internal.inference.Encoding;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.internal.writing.Renderer;
import io.github.summarizer4j.internal.writing.Tracer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The searches for one summary: a pruned one, a full one if pruning dropped the only beams that the
 * rules let through, another if a lone beam began a word that it could not finish, and a replay for
 * the trace.
 */
final class SummarySearch implements SummaryModel.Generation {
  private static final int MOST_DEAD_ENDS = 2;

  private final List<int[]> deadEnds = new ArrayList<>();
  private final Encoding encoding;
  private final SearchPlan plan;
  private final Renderer renderer;
  private final SummaryOptions options;
  private final double coverage;
  private Shortcuts.Pruning pruning;
  private BeamSearch search;
  private boolean prepared;
  private @Nullable Hypothesis chosen;

  SummarySearch(
      Encoding encoding,
      SearchPlan plan,
      Shortcuts.Pruning pruning,
      Renderer renderer,
      SummaryOptions options,
      double coverage) {
    this.encoding = encoding;
    this.plan = plan;
    this.pruning = plan.allowsPruning() ? pruning : Shortcuts.Pruning.NONE;
    this.renderer = renderer;
    this.options = options;
    this.coverage = coverage;
    search = start();
  }

  @Override
  public @Nullable StepDecoder proceed() {
    do {
      while (!search.isDone()) {
        if (!prepared && search.prepare()) {
          prepared = true;
          return search.decoder();
        }
        prepared = false;
        search.step();
      }
    } while (startNext());
    return null;
  }

  @Override
  public Summary summary() {
    Optional<Trace> trace =
        options.trace()
            ? Optional.of(search.ranked().get(0).rule(Tracer.class).trace())
            : Optional.empty();
    return new Summary(render(chosen()), Summary.Method.GENERATED, coverage, trace);
  }

  @Override
  public List<Summary.Sentence> settled() {
    int[] tokens = search.settled();
    // A sentence is final once the next has begun.
    List<Summary.Sentence> sentences = renderer.written(tokens, /* cutOff= */ false);
    return sentences.subList(0, Math.max(0, sentences.size() - 1));
  }

  Hypothesis chosen() {
    return requireNonNull(chosen, "search has not ended");
  }

  @Override
  public void close() {
    encoding.close();
  }

  private BeamSearch start() {
    BeamSearch.Settings settings = plan.settings(pruning);
    Encoding.Detail detail =
        settings.scoring().covscoreWeight() > 0
            ? Encoding.Detail.ATTENTION
            : Encoding.Detail.SCORES;
    List<Rule> rules = new ArrayList<>(plan.rules(pruning));
    if (!deadEnds.isEmpty()) {
      rules.add(0, new BannedSequences(deadEnds, new int[0]));
    }
    return new BeamSearch(
        settings, rules, encoding.decoder(detail, settings.maxLength(), plan.copiable()));
  }

  private boolean startNext() {
    if (chosen != null) {
      return false;
    }
    List<Hypothesis> ranked = search.ranked();
    if (pruning.isOn() && plan.isDeadEnd(ranked.get(0).tokens())) {
      pruning = Shortcuts.Pruning.NONE;
      search = start();
      return true;
    }
    if (plan.settings(pruning).beams() == 1 && bansLastWord(ranked.get(0).tokens())) {
      search = start();
      return true;
    }
    chosen = ranked.stream().filter(this::opensWithinLimit).findFirst().orElse(ranked.get(0));
    if (options.trace()) {
      int[] tokens = chosen.tokens();
      search =
          new BeamSearch(
              new BeamSearch.Settings(
                  1,
                  plan.settings(pruning).startToken(),
                  -1,
                  tokens.length,
                  Scoring.PLAIN,
                  1,
                  Double.POSITIVE_INFINITY),
              List.of(new Tracer(renderer.source(), renderer.pieces(), tokens)),
              encoding.decoder(Encoding.Detail.TRACE, tokens.length, plan.copiable()));
    }
    return options.trace();
  }

  /** At a dead end, bans the step into the last word. Search repeats itself up to there. */
  private boolean bansLastWord(int[] tokens) {
    if (tokens.length == 0 || !plan.isDeadEnd(tokens) || deadEnds.size() == MOST_DEAD_ENDS) {
      return false;
    }
    int start = tokens.length - 1;
    while (start > 0 && renderer.pieces().continuesWord(tokens[start])) {
      start--;
    }
    return deadEnds.add(Arrays.copyOf(tokens, start + 1));
  }

  /** The caller keeps whole sentences up to its limit, so the first one has to fit. */
  private boolean opensWithinLimit(Hypothesis hypothesis) {
    return options
        .maxWords()
        .map(
            limit ->
                render(hypothesis).stream()
                    .limit(1)
                    .anyMatch(it -> Words.count(it.text()) <= limit))
        .orElse(true);
  }

  private List<Summary.Sentence> render(Hypothesis hypothesis) {
    return plan.copiable() != null
        ? renderer.copied(hypothesis.rule(ClauseRule.class).positions())
        : renderer.written(hypothesis.tokens(), plan.isCutOff(hypothesis.tokens()));
  }
}

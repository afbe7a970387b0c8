package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.decoding.Candidates;
import io.github.summarizer4j.internal.decoding.StepDecoder;
import io.github.summarizer4j.internal.writing.Source;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Serves search from a tree of computed positions. A run of the network costs mostly the reading of
 * its weights, so each run also computes a draft: the tokens that the beams are {@linkplain Guesses
 * guessed} to write next. While the guesses hold, steps need no run. Drafts change no score.
 */
final class DraftingDecoder implements StepDecoder {
  /** Rules may ban more by the time that search reaches a drafted position. */
  private static final int SPARE_CANDIDATES = 4;

  private final BlockRun run;
  private final Guesses guesses;
  private final Drafts drafts;
  private final @Nullable Position promptEnd;
  private final int maxDepth;
  private List<Position> live = List.of();
  private int needed;

  /** The end of a prompt, if there is one, takes the place of the start token. */
  DraftingDecoder(
      BlockRun run, Source source, Drafts drafts, @Nullable Position promptEnd, int maxLength) {
    this.run = run;
    this.guesses = new Guesses(source, drafts.shortestCopy());
    this.drafts = drafts;
    this.promptEnd = promptEnd;
    this.maxDepth = maxLength + (promptEnd == null ? 0 : promptEnd.depth);
  }

  BlockRun run() {
    return run;
  }

  @Override
  public boolean prepare(int[] parents, int[] tokens, int wanted) {
    List<Position> extended = new ArrayList<>();
    for (int beam = 0; beam < parents.length; beam++) {
      extended.add(
          live.isEmpty()
              ? Objects.requireNonNullElse(promptEnd, new Position(tokens[beam]))
              : live.get(parents[beam]).followedBy(tokens[beam]));
    }
    live = extended;
    needed = Math.min(wanted, run.choices());
    List<Position> block = new ArrayList<>(live);
    block.removeIf(position -> position.nextTokens.length >= needed);
    if (block.isEmpty()) {
      return false;
    }
    addDrafts(block);
    run.bind(block, live, Math.min(wanted + SPARE_CANDIDATES, run.choices()));
    return true;
  }

  @Override
  public void offer(List<Candidates> next) {
    run.collect();
    for (int beam = 0; beam < live.size(); beam++) {
      Position position = live.get(beam);
      for (int rank = 0; rank < needed; rank++) {
        next.get(beam).add(position.nextTokens[rank], position.nextScores[rank]);
      }
      guesses.learn(position);
      next.get(beam).normalized(position.logNormalizer);
      next.get(beam).attended(FloatBuffer.wrap(position.attention));
    }
  }

  /** A step is saved only if every beam's next position is ready, so drafts grow level by level. */
  private void addDrafts(List<Position> block) {
    List<Position> level = live;
    while (level.get(0).depth + 1 < maxDepth) {
      List<Position> deeper = new ArrayList<>();
      for (Position position : level) {
        OptionalInt guess = guesses.after(position, live.size());
        if (guess.isEmpty()) {
          return;
        }
        deeper.add(position.followedBy(guess.getAsInt()));
      }
      List<Position> fresh = deeper.stream().filter(position -> !position.isComputed()).toList();
      if (block.size() + fresh.size() > drafts.rows()) {
        return;
      }
      block.addAll(fresh);
      level = deeper;
    }
  }
}

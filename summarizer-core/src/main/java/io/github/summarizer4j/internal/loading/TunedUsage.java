package io.github.summarizer4j.internal.loading;

import io.github.summarizer4j.internal.engine.SummaryModel.Skill;
import io.github.summarizer4j.internal.generation.GenerationConfig;
import io.github.summarizer4j.internal.generation.Lengths;
import io.github.summarizer4j.internal.generation.Shortcuts;
import io.github.summarizer4j.internal.generation.Usage;
import io.github.summarizer4j.internal.writing.Prompter;
import io.github.summarizer4j.internal.writing.Renderer;
import java.util.List;

/**
 * How a fine-tuned checkpoint is used: with the special tokens of its base, and nothing of news.
 */
final class TunedUsage {
  /** A tuned model repeats its summaries' phrases on purpose, so only a loop is cut. */
  private static final int LOOP_TOKENS = 5;

  private TunedUsage() {}

  static Usage of(Usage base, Tuning tuning, Prompter prompter) {
    return of(base, tuning.writing(), prompter);
  }

  /** For an adapter that another library trained, and that has only its base's prompt. */
  static Usage ofForeign(Usage base) {
    return of(base, Tuning.Writing.UNKNOWN, base.prompt());
  }

  static Prompter prefix(Tuning tuning) {
    return tuning.prompt().equals(Tuning.GENERAL_PROMPTS)
        ? new GeneralPrompts()
        : Prompter.fixed(tuning.prompt());
  }

  private static Usage of(Usage base, Tuning.Writing writing, Prompter prompter) {
    GenerationConfig own = base.onNews();
    Lengths lengths = own.lengths();
    // A decoder's prompt counts as written, so the ban would keep it from copying the text.
    boolean bans = !base.verbatim() && own.marks().start() != GenerationConfig.Marks.PROMPT;
    GenerationConfig config =
        new GenerationConfig(
            own.marks(),
            new GenerationConfig.Beams(writing.beams(), 1, false, 0, false, false),
            new Lengths(
                0,
                writing.maxTokens(),
                lengths.positions(),
                lengths.sentence(),
                writing.tokensPerWord(),
                writing.usualWords(),
                lengths.forcedShare(),
                lengths.askedShare()),
            new GenerationConfig.Repetition(bans ? LOOP_TOKENS : 0, 0, 1, List.of()));
    return new Usage(
        prompter,
        base.verbatim(),
        base.grounded(),
        false,
        prompter instanceof GeneralPrompts ? Skill.GENERAL : Skill.TUNED,
        base.verbatim() ? base.finish() : Renderer.Finish.PROSE,
        config,
        config,
        Shortcuts.NONE);
  }
}

package io.github.summarizer4j.internal.generation;

import io.github.summarizer4j.internal.engine.SummaryModel.Skill;
import io.github.summarizer4j.internal.models.pointer.SearchConfig;
import io.github.summarizer4j.internal.models.pointer.Vocabulary;
import io.github.summarizer4j.internal.writing.Prompter;
import io.github.summarizer4j.internal.writing.Renderer;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * How a model is used. It is chosen once, at load, and exact mode is one such value.
 *
 * @param verbatim whether a text reaches the model untouched, with no selection and no guard
 * @param grounded whether search holds a summary to its source, unless a call says otherwise
 * @param keepsClauses whether grounding means whole clauses of the source, and not only its names
 * @param onNews the search for news, which takes the shortcuts
 * @param elsewhere the search for any other text
 */
public record Usage(
    Prompter prompt,
    boolean verbatim,
    boolean grounded,
    boolean keepsClauses,
    Skill skill,
    Renderer.Finish finish,
    GenerationConfig onNews,
    GenerationConfig elsewhere,
    Shortcuts shortcuts) {

  /** That of a model which this library trained. */
  public static Usage of(SearchConfig own, boolean bundled, boolean exact) {
    int words = (int) Math.max(1, Math.round(own.minLength() / own.tokensPerWord()));
    GenerationConfig config =
        new GenerationConfig(
            new GenerationConfig.Marks(
                Vocabulary.START,
                Vocabulary.STOP,
                Set.of(),
                Optional.empty(),
                Optional.empty(),
                true),
            new GenerationConfig.Beams(
                own.beams(),
                own.lengthPenalty(),
                !own.perTokenScore(),
                own.covscoreWeight(),
                true,
                true),
            new Lengths(
                own.minLength(),
                own.maxLength(),
                Integer.MAX_VALUE,
                own.maxLength() - own.minLength(),
                own.tokensPerWord(),
                words,
                0.5,
                0.5),
            new GenerationConfig.Repetition(3, 0, 1, List.of()));
    Renderer.Finish finish = own.titles() ? Renderer.Finish.TITLE : Renderer.Finish.SENTENCES;
    Skill skill = bundled ? Skill.SHORTENING_NEWS : Skill.ITS_OWN_KIND;
    Shortcuts shortcuts = bundled && !exact ? Shortcuts.BUNDLED : Shortcuts.NONE;
    return new Usage(
        Prompter.fixed(""),
        exact,
        true,
        own.keepClauses(),
        skill,
        finish,
        config,
        config,
        shortcuts);
  }

  public Usage with(Shortcuts other) {
    return new Usage(
        prompt, verbatim, grounded, keepsClauses, skill, finish, onNews, elsewhere, other);
  }

  /**
   * Returns the usage whose {@link #onNews} and shortcuts are right for news, or for other text.
   */
  Usage on(boolean news) {
    return news
        ? this
        : new Usage(
            prompt,
            verbatim,
            grounded,
            keepsClauses,
            skill,
            finish,
            elsewhere,
            elsewhere,
            shortcuts.offNews());
  }
}

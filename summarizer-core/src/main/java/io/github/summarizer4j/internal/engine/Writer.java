package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.document.English;
import io.github.summarizer4j.internal.document.Passage;
import io.github.summarizer4j.internal.document.RatedText;
import io.github.summarizer4j.internal.document.Ratings;
import io.github.summarizer4j.internal.document.Selection;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.engine.SummaryModel.Capacity;
import io.github.summarizer4j.internal.engine.SummaryModel.Skill;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Decides what a model reads of a text, and has it write. */
final class Writer {
  /** A text no longer than the model's usual summary is short, within these bounds. */
  static final int ALWAYS_SHORT_WORDS = 12;

  private static final int NEVER_SHORT_WORDS = 40;

  /** The longest summary, in usual ones, that a model writes well from one reading. */
  private static final double ONE_READING = 2.5;

  /** Up to this many usual summaries, the model's own sense of length serves the aim. */
  private static final double UNPROMPTED = 1.5;

  /** The share of an aim that is asked for as a minimum, which a model then overshoots. */
  private static final double PROMPTED_SHARE = 0.75;

  /** Words that the model reads for each word of a summary by sections. */
  private static final double READ_PER_WORD = 1.5;

  /** How far a model's own choice of content is followed. */
  enum Trust {
    /** It learned this kind of text. */
    WHOLLY,
    /** As the next, and it rewords news, so it knows how long a summary should be. */
    WITH_LENGTH,
    /** But for the main event, which highlights leave out. */
    ON_NEWS,
    /** But for the text's point. */
    IN_PART,
    /** Not at all: it only shortens what the selection chose. */
    FOR_WORDING
  }

  /**
   * What a model is to read.
   *
   * @param ranked the sentences that a summary will draw on, best first
   * @param asked the options for each section
   */
  record Plan(
      List<Section> sections,
      List<SourceSentence> ranked,
      SummaryOptions asked,
      boolean news,
      Trust trust) {}

  private final SummaryModel model;
  private final Generator generator;
  private final SummaryOptions options;
  private final Length limits;

  Writer(SummaryModel model, Generator generator, SummaryOptions options, Length limits) {
    this.model = model;
    this.generator = generator;
    this.options = options;
    this.limits = limits;
  }

  int usualWords() {
    return model.capacity(/* news= */ true).summaryWords();
  }

  /** A model pads a text that is no longer than this. */
  int shortWords() {
    int usual = model.skill().isTuned() ? 0 : usualWords(); // It has met short texts.
    return Math.max(ALWAYS_SHORT_WORDS, Math.min(usual, NEVER_SHORT_WORDS));
  }

  boolean writesTitles() {
    return model.skill() == Skill.ITS_OWN_KIND && usualWords() <= ALWAYS_SHORT_WORDS;
  }

  Plan plan(RatedText text, Selection selection, Aim aim, boolean englishModel) {
    List<SourceSentence> all = text.sentences();
    List<SourceSentence> readable = englishModel ? text.english() : all;
    // These come here only when nothing that they wrote could stand.
    if (model.skill() == Skill.CHAT
        || model.skill().isTuned()
        || SourceSentence.size(readable) <= shortWords()) {
      return new Plan(List.of(), List.of(), options, false, Trust.FOR_WORDING);
    }
    boolean article =
        all.get(0).document() == all.get(all.size() - 1).document()
            && SourceSentence.size(all) <= Aim.ARTICLE_WORDS
            && aim.least() <= Math.max(ONE_READING * usualWords(), NEVER_SHORT_WORDS)
            && !selection.isFocused();
    boolean news = article && text.newsLike();
    Trust trust = trust(article, news);
    Capacity capacity = model.capacity(news);
    boolean oneReading = article && trust != Trust.FOR_WORDING;
    int words = (int) (READ_PER_WORD * Math.max(aim.words(), usualWords()));
    List<SourceSentence> ranked = selection.best(oneReading ? capacity.tokens() : words);
    List<SourceSentence> legible =
        ranked.stream().filter(it -> !englishModel || !English.isForeign(it)).toList();
    if (legible.isEmpty()) {
      return new Plan(List.of(), List.of(), options, false, Trust.FOR_WORDING);
    }
    if (oneReading) {
      // A model reads its own kind of text as it did in training: from the opening.
      Section section =
          trust == Trust.WHOLLY
              ? new Section(readable)
              : Section.best(legible, readable, capacity, model::tokenCount);
      return new Plan(List.of(section), ranked, forWhole(aim), news, trust);
    }
    int count = (int) Math.ceil(aim.words() / (double) usualWords());
    List<Section> sections =
        Section.divide(legible, count, capacity, model::tokenCount).stream()
            .filter(section -> section.size() > shortWords())
            .toList();
    return new Plan(sections, ranked, forSection(), false, trust);
  }

  private Trust trust(boolean article, boolean news) {
    return switch (model.skill()) {
      case ITS_OWN_KIND -> article ? Trust.WHOLLY : Trust.IN_PART;
      case NEWS -> news ? Trust.WITH_LENGTH : Trust.IN_PART;
      case SHORTENING_NEWS, CHAT, TUNED, GENERAL -> news ? Trust.ON_NEWS : Trust.FOR_WORDING;
    };
  }

  CompletableFuture<Rewrites> write(Plan plan, Selection selection) {
    Rewrites rewrites = new Rewrites();
    CompletableFuture<?>[] written = new CompletableFuture<?>[plan.sections().size()];
    for (int i = 0; i < written.length; i++) {
      Section section = plan.sections().get(i);
      Ratings ratings =
          plan.trust() == Trust.WHOLLY ? Ratings.NONE : selection.ratings(section.sentences());
      written[i] =
          generator
              .generate(section.passage(plan.news(), ratings), plan.asked())
              .thenAccept(it -> rewrites.add(section, it));
    }
    return CompletableFuture.allOf(written).thenApply(all -> rewrites);
  }

  CompletableFuture<Summary> write(Passage passage) {
    return generator.generate(passage, limited().build());
  }

  private SummaryOptions forWhole(Aim aim) {
    SummaryOptions.Builder asked = limited();
    if (options.minWords().isEmpty() && aim.least() > UNPROMPTED * usualWords()) {
      asked.minWords((int) (PROMPTED_SHARE * aim.least()));
    }
    return asked.build();
  }

  /** The caller's minimum is for the whole summary. */
  private SummaryOptions forSection() {
    return limited().minWords(Math.min(usualWords(), limits.maxWords() / 2)).build();
  }

  /** The caller's options with a ratio turned into words, which is all that a model knows. */
  private SummaryOptions.Builder limited() {
    SummaryOptions.Builder builder = options.toBuilder();
    if (limits.maxWords() != Length.UNLIMITED) {
      builder.maxWords(limits.maxWords());
      options.minWords().ifPresent(words -> builder.minWords(Math.min(words, limits.maxWords())));
    }
    return builder;
  }
}

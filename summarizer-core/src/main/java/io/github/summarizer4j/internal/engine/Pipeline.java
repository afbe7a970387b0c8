package io.github.summarizer4j.internal.engine;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Style;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.Summary.Method;
import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.document.Answers;
import io.github.summarizer4j.internal.document.Content;
import io.github.summarizer4j.internal.document.Passage;
import io.github.summarizer4j.internal.document.RatedText;
import io.github.summarizer4j.internal.document.Selection;
import io.github.summarizer4j.internal.document.SentenceRater;
import io.github.summarizer4j.internal.document.SentenceReader;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.writing.Guard;
import io.github.summarizer4j.internal.writing.Statement;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call's way from documents to a summary: read, rate, select, write, and guard. */
final class Pipeline {
  private final Writer writer;
  private final SummaryOptions options;
  private final Runnable checkpoint;
  private final List<String> documents;
  private final List<SourceSentence> source;
  private final int sourceWords;
  private final Length limits;
  private final Guard guard;
  private final @Nullable ChatWriter chat;
  private final @Nullable Verifier verifier;
  private final @Nullable TunedWriter tuned;

  Pipeline(
      SummaryModel model,
      Generator generator,
      List<String> documents,
      SummaryOptions options,
      Runnable checkpoint,
      Consumer<Sentence> listener,
      @Nullable FactChecker checker) {
    this.options = options;
    this.checkpoint = checkpoint;
    this.documents = documents;
    source = SentenceReader.read(documents, checkpoint);
    sourceWords = SourceSentence.size(source);
    limits = Length.of(options, sourceWords);
    guard = new Guard(source);
    writer = new Writer(model, generator, options, limits);
    verifier =
        checker == null
            ? null
            : new Verifier(checker, documents, source, guard, limits, checkpoint);
    Consumer<Sentence> told = verifier == null ? listener : verifier.before(listener);
    tuned =
        model.skill().isTuned() ? new TunedWriter(model, generator, options, limits, guard) : null;
    chat =
        model.skill() == SummaryModel.Skill.CHAT
            ? new ChatWriter(model, generator, options, limits, guard, told)
            : null;
  }

  /** A finished summary after the fact checker, if there is one. */
  Summary verified(Summary summary) {
    return verifier == null ? summary : verifier.verified(summary);
  }

  /** Hands one text to the model untouched. Only the caller's limits apply to what it writes. */
  CompletableFuture<Summary> exact() {
    if (source.isEmpty()) {
      return completedFuture(unread(List.of(), Method.UNCHANGED));
    }
    return writer
        .write(Passage.of(documents.get(0)))
        .thenApply(
            it ->
                new Summary(
                    limits.leading(it.sentences()),
                    it.method(),
                    it.sourceCoverage(),
                    it.trace(),
                    style()));
  }

  /** An English model is given only English; any other is trusted with whatever comes. */
  CompletableFuture<Summary> summarize(SentenceRater rater, boolean englishModel) {
    List<SourceSentence> content = Content.of(source, checkpoint);
    if (content.isEmpty()) {
      return completedFuture(unread(List.of(), Method.UNCHANGED));
    }
    Optional<Summary> unchanged = unchanged();
    if (unchanged.isPresent()) {
      return completedFuture(unchanged.get());
    }
    int words = SourceSentence.size(content);
    Aim aim = Aim.of(options, limits, words, documents.size(), writer.usualWords());
    RatedText text = rater.rate(content, aim.words(), checkpoint);
    String focus = options.focus().orElse("");
    Selection selection = new Selection(text, focus, rater.meanings(), checkpoint);
    Optional<List<SourceSentence>> answers =
        options.question().map(it -> Answers.to(it, focus, text, rater.meanings(), checkpoint));
    CompletableFuture<Optional<Summary>> written =
        chat != null
            ? chat.write(source, text, selection, rater.meanings(), answers, aim)
            : tuned != null
                ? tuned.write(source, text, selection, aim)
                : completedFuture(Optional.empty());
    return written.thenCompose(
        it ->
            it.map(CompletableFuture::completedFuture)
                .orElseGet(() -> selected(text, selection, answers, aim, englishModel)));
  }

  /** The selection decides what is said, and a model at most how. */
  private CompletableFuture<Summary> selected(
      RatedText text,
      Selection selection,
      Optional<List<SourceSentence>> answers,
      Aim aim,
      boolean englishModel) {
    if (options.style() == Style.ACTION_ITEMS) {
      return completedFuture(
          extracted(ActionItems.of(source, text, selection, answers, guard, limits)));
    }
    if (options.style() == Style.TITLE && (answers.isPresent() || !writer.writesTitles())) {
      return completedFuture(extracted(new Title(guard, limits).of(source, selection, answers)));
    }
    if (answers.isPresent()) {
      return completedFuture(extracted(quoted(answers.get(), selection)));
    }
    Writer.Plan plan = writer.plan(text, selection, aim, englishModel);
    return writer.write(plan, selection).thenApply(it -> edited(it, plan, selection, aim));
  }

  /** A short text is its own summary. */
  private Optional<Summary> unchanged() {
    boolean summary = options.style() == Style.SUMMARY || options.style() == Style.BULLETS;
    if (!summary
        || options.question().isPresent()
        || options.instruction().isPresent()
        || documents.size() > 1
        || sourceWords > writer.shortWords()) {
      return Optional.empty();
    }
    List<Sentence> all = guard.asWritten().stream().map(Statement::sentence).toList();
    int words = all.stream().mapToInt(limits::size).sum();
    return !all.isEmpty()
            && words - all.size() * limits.marker() <= writer.shortWords()
            && limits.allows(words, all.size())
        ? Optional.of(unread(all, Method.UNCHANGED))
        : Optional.empty();
  }

  private List<Sentence> quoted(List<SourceSentence> answers, Selection selection) {
    Draft draft = new Draft(guard, limits);
    answers.forEach(it -> draft.offer(draft.quotation(it)));
    if (draft.statements().isEmpty() && !answers.isEmpty()) {
      draft.squeeze(answers.get(0));
    }
    draft.addCaveats(selection);
    return draft.inSourceOrder();
  }

  private Summary edited(Rewrites rewrites, Writer.Plan plan, Selection selection, Aim aim) {
    Draft draft = new Draft(guard, limits);
    Editor editor =
        new Editor(
            selection,
            rewrites,
            draft,
            plan.trust() == Writer.Trust.WITH_LENGTH ? aim.asLongAs(rewrites.words()) : aim);
    switch (plan.trust()) {
      case WHOLLY ->
          rewrites.all().forEach(it -> draft.offer(draft.checked(it.sentence(), it.origin())));
      case WITH_LENGTH -> editor.weigh(plan.ranked());
      case ON_NEWS -> editor.follow(plan.ranked(), /* news= */ true);
      case IN_PART -> editor.follow(plan.ranked(), /* news= */ false);
      case FOR_WORDING -> {}
    }
    boolean asWritten = plan.trust() == Writer.Trust.WHOLLY && !draft.statements().isEmpty();
    if (!asWritten) {
      editor.fill(plan.news());
      if (!plan.news()) {
        Subject.before(draft.firstOrigin(), source)
            .ifPresent(it -> draft.offer(draft.quotation(it)));
      }
    }
    draft.addCaveats(selection);
    List<Sentence> sentences =
        asWritten
            ? draft.statements().stream().map(Statement::sentence).toList()
            : draft.inSourceOrder();
    if (options.style() == Style.TITLE) {
      sentences = List.of(Title.bare(sentences.get(0)));
    }
    // A sentence that the guard put back whole was still the model's choice.
    boolean generated =
        draft.statements().stream().anyMatch(it -> it.generated() || rewrites.has(it.origin()));
    return generated
        ? new Summary(
            sentences,
            Method.GENERATED,
            Math.min(1, rewrites.wordsRead() / sourceWords),
            documents.size() == 1 ? rewrites.trace() : Optional.empty(),
            style())
        : extracted(sentences);
  }

  private Summary extracted(List<Sentence> sentences) {
    return unread(sentences, Method.EXTRACTED);
  }

  private Summary unread(List<Sentence> sentences, Method method) {
    return new Summary(sentences, method, 1, Optional.empty(), style());
  }

  private Style style() {
    return limits.styleOf(options);
  }
}

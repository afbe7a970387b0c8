package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.internal.document.SourceSentence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * Every sentence of a summary passes through here, whatever wrote it, so that it keeps what governs
 * it and can be read without its source. One guard serves one call, on one thread at a time.
 *
 * <p>{@link #quote} and {@link #check} return what has to be added to a summary, all or nothing, in
 * source order: the sentence, and any other that it needs and the summary lacks. They return
 * nothing for a sentence that must be left out, and have no side effects.
 */
public final class Guard {
  private final Map<Integer, List<SourceSentence>> sources = new TreeMap<>();
  private final Map<Integer, DocumentGuard> guards = new HashMap<>();

  /** Takes all sentences of all documents. */
  public Guard(List<SourceSentence> source) {
    source.forEach(
        it -> sources.computeIfAbsent(it.document(), first -> new ArrayList<>()).add(it));
  }

  /** States a sentence of the source, in a summary that so far holds {@code kept}. */
  public List<Statement> quote(SourceSentence sentence, List<Statement> kept) {
    return of(sentence.document()).quote(sentence, kept);
  }

  /** Passes what a model wrote, or else quotes the sentences that it drew on. */
  public List<Statement> check(Sentence written, List<Statement> kept) {
    return of(written.document()).check(written, kept);
  }

  /**
   * What a finished summary of a short text had better add, if its limits allow: a sentence that
   * may overturn or limit those that it holds. Returns the likeliest, or nothing.
   *
   * @param chance that a sentence is a caveat, as the rater sees it
   */
  public List<Statement> caveat(List<Statement> kept, ToDoubleFunction<SourceSentence> chance) {
    return kept.stream()
        .map(it -> it.origin().document())
        .distinct()
        .map(it -> of(it).caveat(kept, chance))
        .filter(it -> !it.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /**
   * Whether a fluent writer's sentence can stand as it is. Such a writer names its speakers and
   * what its words refer to, and does not cut sentences, so only what it claims is checked.
   */
  public boolean confirms(Sentence written) {
    return of(written.document()).confirms(written);
  }

  /**
   * Whether a fine-tuned model's sentence, which may share few words with the text, goes against
   * it.
   */
  public boolean contradicts(Sentence written) {
    return of(written.document()).contradicts(written);
  }

  /** The longest safe cut of a sentence that fits a limit and needs no other sentence. */
  public Optional<Statement> shorten(SourceSentence sentence, int maxWords) {
    return of(sentence.document()).shorten(sentence, maxWords);
  }

  /** All that a short text says, as it says it. */
  public List<Statement> asWritten() {
    return sources.keySet().stream().flatMap(it -> of(it).asWritten().stream()).toList();
  }

  private DocumentGuard of(int document) {
    return guards.computeIfAbsent(
        document, it -> new DocumentGuard(new Discourse(sources.getOrDefault(it, List.of()))));
  }
}

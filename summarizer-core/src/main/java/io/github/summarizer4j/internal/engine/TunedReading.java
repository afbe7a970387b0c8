package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.internal.document.Content;
import io.github.summarizer4j.internal.document.Passage;
import io.github.summarizer4j.internal.document.RatedText;
import io.github.summarizer4j.internal.document.Ratings;
import io.github.summarizer4j.internal.document.Selection;
import io.github.summarizer4j.internal.document.SentenceRater;
import io.github.summarizer4j.internal.document.SentenceReader;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.engine.SummaryModel.Capacity;
import io.github.summarizer4j.internal.text.Sentences;
import io.github.summarizer4j.internal.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * What a fine-tuned model reads of a text, in training as afterwards: all of it if that fits, and
 * otherwise its best sentences.
 *
 * @param tokens how many the model has room for
 */
public record TunedReading(int tokens, ToIntFunction<String> tokenCount) {
  /** For training. The focus may be empty, and the summary has about so many words. */
  public Passage of(String text, String focus, int summaryWords, SentenceRater rater) {
    return whole(text)
        .orElseGet(
            () -> {
              Runnable never = () -> {};
              List<SourceSentence> content =
                  Content.of(SentenceReader.read(List.of(text), never), never);
              if (content.isEmpty()) {
                return new Passage(text, List.of(), false, Ratings.NONE);
              }
              RatedText rated = rater.rate(content, summaryWords, never);
              return best(rated, new Selection(rated, focus, rater.meanings(), never))
                  .passage(/* news= */ false, Ratings.NONE);
            });
  }

  Optional<Passage> whole(String text) {
    // Each word takes a token, which spares tokenizing a long text.
    return Words.count(text) <= tokens && tokenCount.applyAsInt(text) <= tokens
        ? Optional.of(new Passage(text, Sentences.split(text), false, Ratings.NONE))
        : Optional.empty();
  }

  Section best(RatedText text, Selection selection) {
    Capacity capacity = new Capacity(tokens, tokens, 0);
    return Section.best(selection.best(tokens), text.sentences(), capacity, tokenCount);
  }
}

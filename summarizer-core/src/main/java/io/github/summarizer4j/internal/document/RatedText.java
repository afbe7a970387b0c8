package io.github.summarizer4j.internal.document;

import java.util.List;

/**
 * A text's sentences, each with its rating.
 *
 * @param english see {@link English#sentencesOf}
 * @param newsLike whether it reads as a news story, which puts what matters first
 */
public record RatedText(
    List<SourceSentence> sentences,
    List<Rating> ratings,
    List<SourceSentence> english,
    boolean newsLike) {}

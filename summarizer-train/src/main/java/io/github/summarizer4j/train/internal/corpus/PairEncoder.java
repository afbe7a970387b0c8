package io.github.summarizer4j.train.internal.corpus;

import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.internal.document.Passage;
import io.github.summarizer4j.internal.document.SentenceRater;
import io.github.summarizer4j.internal.engine.TunedReading;
import io.github.summarizer4j.internal.generation.GenerationConfig;
import io.github.summarizer4j.internal.loading.Prompting;
import io.github.summarizer4j.internal.models.pointer.SourceIds;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.internal.writing.PromptEncoder;
import io.github.summarizer4j.internal.writing.Source;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Encodes a row for a pretrained checkpoint, as that will read texts once it is trained. */
public record PairEncoder(
    Prompting prompting, SentenceRater rater, int maxTargetTokens, Tally tally) {
  /** Returns nothing for a row whose text or summary is empty. */
  public Optional<EncodedExample> encode(Example row) {
    if (row.document().isBlank() || row.summary().isBlank()) {
      return Optional.empty();
    }
    PromptEncoder encoder = prompting.encoder();
    Passage passage =
        new TunedReading(encoder.maxTokens(), encoder::tokenCount)
            .of(row.document(), "", Words.count(row.summary()), rater);
    Source source = encoder.encode(passage);
    if (source.tokens().isEmpty()) {
      return Optional.empty();
    }
    if (passage.words() < Words.count(row.document())) {
      tally.add(Tally.Step.TEXT_CUT, 1);
    }
    SourceIds ids = new SourceIds(source.ids(), new int[] {source.ids().length});
    return Optional.of(new EncodedExample(ids, target(row.summary().strip()), new int[0]));
  }

  /** A summary that is cut gets no stop token, which would teach the model to break off. */
  private int[] target(String summary) {
    GenerationConfig.Marks marks = prompting.usage().onNews().marks();
    IntStream.Builder all = IntStream.builder();
    marks
        .forcedFirst()
        .map(List::of)
        .orElse(prompting.encoder().template().opening())
        .forEach(all::add);
    IntStream.of(prompting.encoder().tokenizer().encode(summary).ids()).forEach(all);
    int[] ids = all.add(marks.stop()).build().toArray();
    if (ids.length > maxTargetTokens) {
      tally.add(Tally.Step.SUMMARY_CUT, 1);
    }
    return Arrays.copyOf(ids, Math.min(ids.length, maxTargetTokens));
  }
}

package io.github.summarizer4j.train.corpus;

import io.github.summarizer4j.network.SourceIds;

/**
 * A training pair as token ids.
 *
 * @param target the summary's tokens, with a mark after each sentence and then the stop token
 * @param salientSentences the source sentences that best cover the summary
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record EncodedExample(SourceIds source, int[] target, int[] salientSentences) {}

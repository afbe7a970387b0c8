/**
 * Trains a model on pairs of texts and summaries: start at {@link
 * io.github.summarizer4j.train.Training}.
 */
@NullMarked
package io.github.summarizer4j.train;

import org.jspecify.annotations.NullMarked;

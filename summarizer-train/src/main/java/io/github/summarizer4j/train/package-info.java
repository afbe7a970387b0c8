/**
 * Trains a model on pairs of texts and summaries: start at {@link
 * io.github.summarizer4j.train.Training}.
 *
 * <p>Equation numbers are those of Siragusa's thesis, which docs/reproduction.md cites.
 *
 * <p>No argument or result may be null unless it is marked {@code @Nullable}.
 */
@NullMarked
package io.github.summarizer4j.train;

import org.jspecify.annotations.NullMarked;

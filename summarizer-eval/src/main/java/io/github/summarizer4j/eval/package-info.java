/**
 * ROUGE and other measures of summaries, with intervals and paired tests: start at {@link
 * io.github.summarizer4j.eval.Evaluator}, or at {@link io.github.summarizer4j.eval.Rouge} for two
 * strings.
 *
 * <p>No argument or result may be null unless it is marked {@code @Nullable}. Everything but a
 * builder is immutable and thread-safe. Shares run from 0 to 1, and an undefined value is NaN.
 */
@NullMarked
package io.github.summarizer4j.eval;

import org.jspecify.annotations.NullMarked;

/**
 * The public API: start at {@link io.github.summarizer4j.Summarizer}.
 *
 * <p>No argument or result may be null unless it is marked {@code @Nullable}. Options and results
 * are immutable. A text, file or model that cannot be used causes a {@link
 * io.github.summarizer4j.SummarizerException}; a setting out of range, an {@link
 * java.lang.IllegalArgumentException}.
 */
@NullMarked
package io.github.summarizer4j;

import org.jspecify.annotations.NullMarked;

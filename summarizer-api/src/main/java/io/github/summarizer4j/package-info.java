/** The public API: start at {@link io.github.summarizer4j.Summarizer}. */
@NullMarked
package io.github.summarizer4j;

import org.jspecify.annotations.NullMarked;

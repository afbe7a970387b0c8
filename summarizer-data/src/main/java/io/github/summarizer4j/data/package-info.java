/** Streaming readers for summarization datasets. */
@NullMarked
package io.github.summarizer4j.data;

import org.jspecify.annotations.NullMarked;

/** A document transformer that adds summaries to Spring AI's documents. */
@NullMarked
package io.github.summarizer4j.springai;

import org.jspecify.annotations.NullMarked;

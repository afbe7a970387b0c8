/** A document transformer that adds summaries to LangChain4j's documents. */
@NullMarked
package io.github.summarizer4j.langchain4j;

import org.jspecify.annotations.NullMarked;

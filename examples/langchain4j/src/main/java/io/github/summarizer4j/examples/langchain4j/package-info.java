/** Summaries in a LangChain4j pipeline. */
@NullMarked
package io.github.summarizer4j.examples.langchain4j;

import org.jspecify.annotations.NullMarked;

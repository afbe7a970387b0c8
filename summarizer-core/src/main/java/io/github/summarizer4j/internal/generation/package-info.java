/**
 * Joins a network, its tokenizer and the way that it is used into a model that writes summaries.
 * Equation numbers are those of Siragusa's thesis, which docs/reproduction.md cites.
 */
@NullMarked
package io.github.summarizer4j.internal.generation;

import org.jspecify.annotations.NullMarked;

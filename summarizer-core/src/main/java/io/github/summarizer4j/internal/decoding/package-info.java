/**
 * The one beam search and its rules. It needs no native code. Equation numbers are those of
 * Siragusa's thesis, which docs/reproduction.md cites. Not public API.
 */
@NullMarked
package io.github.summarizer4j.internal.decoding;

import org.jspecify.annotations.NullMarked;

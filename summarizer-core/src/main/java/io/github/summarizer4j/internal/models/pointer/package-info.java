/**
 * The pointer networks that this library trains. Equation numbers are those of Siragusa's thesis;
 * docs/reproduction.md cites it and Sanjabi's. Shapes: B documents or beams, K sentences, M source
 * tokens, T target tokens, H hidden size. Not public API.
 */
@NullMarked
package io.github.summarizer4j.internal.models.pointer;

import org.jspecify.annotations.NullMarked;

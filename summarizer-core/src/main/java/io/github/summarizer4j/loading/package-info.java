/** Puts the engine, a processor and a model family together. */
@NullMarked
package io.github.summarizer4j.loading;

import org.jspecify.annotations.NullMarked;

/** Classic extractive summarizers to compare a model with. */
@NullMarked
package io.github.summarizer4j.eval.baseline;

import org.jspecify.annotations.NullMarked;

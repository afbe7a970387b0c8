/** Commands behind the figures in the docs. */
@NullMarked
package io.github.summarizer4j.benchmarks;

import org.jspecify.annotations.NullMarked;

/** Fine-tuning on pairs of your own. */
@NullMarked
package io.github.summarizer4j.examples.tuning;

import org.jspecify.annotations.NullMarked;

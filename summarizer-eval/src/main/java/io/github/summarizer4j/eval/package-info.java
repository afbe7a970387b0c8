/** ROUGE and other measures of summaries, with intervals and paired tests. */
@NullMarked
package io.github.summarizer4j.eval;

import org.jspecify.annotations.NullMarked;

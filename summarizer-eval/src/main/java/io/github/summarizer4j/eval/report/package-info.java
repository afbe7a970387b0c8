/** Evaluations side by side, as a table, JSON or a web page. */
@NullMarked
package io.github.summarizer4j.eval.report;

import org.jspecify.annotations.NullMarked;

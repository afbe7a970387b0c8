/** A Spark job that summarizes a table of articles. */
@NullMarked
package io.github.summarizer4j.examples.spark;

import org.jspecify.annotations.NullMarked;

/** Adds a summary column to a Spark Dataset, as an ML transformer or a SQL function. */
@NullMarked
package io.github.summarizer4j.spark;

import org.jspecify.annotations.NullMarked;

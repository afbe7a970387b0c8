/** Compares a Spark cluster with the API: see benchmarks/spark-cluster. */
@NullMarked
package io.github.summarizer4j.benchmarks.spark;

import org.jspecify.annotations.NullMarked;

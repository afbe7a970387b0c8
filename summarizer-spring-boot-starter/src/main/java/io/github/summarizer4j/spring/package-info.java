/** A Summarizer bean from properties, with a health indicator and metrics. */
@NullMarked
package io.github.summarizer4j.spring;

import org.jspecify.annotations.NullMarked;

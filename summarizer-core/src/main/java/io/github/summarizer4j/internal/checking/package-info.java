/** The models that judge a summary: against its source, and against a reference. */
@NullMarked
package io.github.summarizer4j.internal.checking;

import org.jspecify.annotations.NullMarked;

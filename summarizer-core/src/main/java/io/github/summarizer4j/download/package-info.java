/** Saves a hub model for an offline deployment. Not public API. */
@NullMarked
package io.github.summarizer4j.download;

import org.jspecify.annotations.NullMarked;

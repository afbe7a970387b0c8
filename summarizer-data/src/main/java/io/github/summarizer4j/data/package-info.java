/**
 * Reads datasets, through {@link io.github.summarizer4j.data.Datasets}, and the prose of documents,
 * through {@link io.github.summarizer4j.data.Documents}. Files are only read, and nothing uses the
 * network.
 *
 * <p>No argument or result may be null unless it is marked {@code @Nullable}.
 */
@NullMarked
package io.github.summarizer4j.data;

import org.jspecify.annotations.NullMarked;

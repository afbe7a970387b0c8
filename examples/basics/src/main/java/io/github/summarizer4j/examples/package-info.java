/** Short programs that use the library. */
@NullMarked
package io.github.summarizer4j.examples;

import org.jspecify.annotations.NullMarked;

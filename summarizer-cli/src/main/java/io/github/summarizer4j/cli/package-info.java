/** The command line: thin calls into the other modules. */
@NullMarked
package io.github.summarizer4j.cli;

import org.jspecify.annotations.NullMarked;

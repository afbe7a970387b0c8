/** AssertJ assertions on evaluations. */
@NullMarked
package io.github.summarizer4j.eval.assertj;

import org.jspecify.annotations.NullMarked;

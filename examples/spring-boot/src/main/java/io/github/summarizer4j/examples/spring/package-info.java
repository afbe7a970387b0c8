/** A summary endpoint in Spring Boot. */
@NullMarked
package io.github.summarizer4j.examples.spring;

import org.jspecify.annotations.NullMarked;

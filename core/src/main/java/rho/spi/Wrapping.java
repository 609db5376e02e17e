package rho.spi;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks code whose {@code int} and {@code long} arithmetic is meant to wrap around, such as a hash or a random number
 * generator. Anywhere else in a puzzle's file or jar, but for {@code hashCode}, an overflow fails the run.
 *
 * <p>It covers all that is written inside the method, constructor or class: lambdas and nested classes too. It does not
 * cover the methods that this code calls, and is not inherited.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.CONSTRUCTOR, ElementType.TYPE})
public @interface Wrapping {}

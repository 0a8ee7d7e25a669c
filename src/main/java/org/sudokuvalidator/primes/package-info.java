/** The Sieve of Eratosthenes. It shares no code with the rest. */
@NullMarked
package org.sudokuvalidator.primes;

import org.jspecify.annotations.NullMarked;

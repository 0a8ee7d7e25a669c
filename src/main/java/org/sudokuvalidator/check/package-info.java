/**
 * Checks files and reports their results to a listener, in order. The only package with threads.
 */
@NullMarked
package org.sudokuvalidator.check;

import org.jspecify.annotations.NullMarked;

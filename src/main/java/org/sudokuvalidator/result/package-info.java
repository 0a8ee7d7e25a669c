/** What checking gives, as values, and the listener that reports implement. */
@NullMarked
package org.sudokuvalidator.result;

import org.jspecify.annotations.NullMarked;

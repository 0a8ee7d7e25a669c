/**
 * The fast path. It turns bytes that repeat the layout of a board which the careful (general)
 * reader has just read into batches of boards. It may decline any input, and changes only the
 * speed.
 */
@NullMarked
package org.sudokuvalidator.check.fast;

import org.jspecify.annotations.NullMarked;

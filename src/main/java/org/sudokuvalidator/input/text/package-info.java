/** Reads lines into entries, in a layout that is already decided. The readers never guess. */
@NullMarked
package org.sudokuvalidator.input.text;

import org.jspecify.annotations.NullMarked;

/** Sorts each line by itself: nothing, a board, a row or words. */
@NullMarked
package org.sudokuvalidator.input.lexer;

import org.jspecify.annotations.NullMarked;

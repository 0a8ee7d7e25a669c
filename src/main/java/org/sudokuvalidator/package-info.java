/** The library's front door: {@link org.sudokuvalidator.Sudoku}. */
@NullMarked
package org.sudokuvalidator;

import org.jspecify.annotations.NullMarked;

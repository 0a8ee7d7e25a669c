/** Grids and the rules of Sudoku. No input, no output, no libraries. */
@NullMarked
package org.sudokuvalidator.core;

import org.jspecify.annotations.NullMarked;

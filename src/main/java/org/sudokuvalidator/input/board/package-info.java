/** The types that every reader returns, and the code that turns the text of cells into grids. */
@NullMarked
package org.sudokuvalidator.input.board;

import org.jspecify.annotations.NullMarked;

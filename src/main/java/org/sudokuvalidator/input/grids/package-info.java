/** Gathers the rows that the lexer finds into boards. */
@NullMarked
package org.sudokuvalidator.input.grids;

import org.jspecify.annotations.NullMarked;

/** What every reader gives: entries with their places. Written cells come in, and grids go out. */
@NullMarked
package org.sudokuvalidator.input.board;

import org.jspecify.annotations.NullMarked;

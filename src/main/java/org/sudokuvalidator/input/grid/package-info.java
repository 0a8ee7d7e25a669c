/** Rows of cells, gaps and titles come in; boards go out. Knows no file format. */
@NullMarked
package org.sudokuvalidator.input.grid;

import org.jspecify.annotations.NullMarked;

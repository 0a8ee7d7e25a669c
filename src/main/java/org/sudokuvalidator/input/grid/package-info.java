/** Assembles rows of cells, gaps and titles into boards, whatever the file format. */
@NullMarked
package org.sudokuvalidator.input.grid;

import org.jspecify.annotations.NullMarked;

/** The one grammar of grids: the lexer sorts each line, and the finder gathers rows into boards. */
@NullMarked
package org.sudokuvalidator.input.grids;

import org.jspecify.annotations.NullMarked;

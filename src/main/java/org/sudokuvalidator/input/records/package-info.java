/** Records: the board in one field, and which field is the puzzle and which are answers. */
@NullMarked
package org.sudokuvalidator.input.records;

import org.jspecify.annotations.NullMarked;

/** Reads the lines of a text or a sheet: as a table, as a sequence of boards, or in a range. */
@NullMarked
package org.sudokuvalidator.input.text;

import org.jspecify.annotations.NullMarked;

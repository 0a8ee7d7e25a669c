/** Lines of text or rows of a sheet, and the fields of a delimited line. */
@NullMarked
package org.sudokuvalidator.input.lines;

import org.jspecify.annotations.NullMarked;

/** Bytes to lines, lines to a layout, a layout to boards that know their place in the file. */
@NullMarked
package org.sudokuvalidator.input;

import org.jspecify.annotations.NullMarked;

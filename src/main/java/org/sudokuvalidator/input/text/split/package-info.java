/** Splits one line into cells or fields, or finds that it is a title, a comment or decoration. */
@NullMarked
package org.sudokuvalidator.input.text.split;

import org.jspecify.annotations.NullMarked;

/** Where a piece of input lies: in a text, or on a sheet. */
@NullMarked
package org.sudokuvalidator.input.places;

import org.jspecify.annotations.NullMarked;

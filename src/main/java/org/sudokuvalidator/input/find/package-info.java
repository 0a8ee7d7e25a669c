/** Finds the board in one value: a field, a JSON array, a prompt or a reply. */
@NullMarked
package org.sudokuvalidator.input.find;

import org.jspecify.annotations.NullMarked;

/** Lines and their layout come in; entries go out. These readers are strict, and never guess. */
@NullMarked
package org.sudokuvalidator.input.text;

import org.jspecify.annotations.NullMarked;

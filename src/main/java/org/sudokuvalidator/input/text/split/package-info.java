/** One line comes in; its cells, or the fact that it holds none, go out. */
@NullMarked
package org.sudokuvalidator.input.text.split;

import org.jspecify.annotations.NullMarked;

/** Parses region maps, cages and variant names into rules. */
@NullMarked
package org.sudokuvalidator.input.rules;

import org.jspecify.annotations.NullMarked;

/**
 * Region maps, cages and names of variants come in, as text; the rules that they ask for go out.
 */
@NullMarked
package org.sudokuvalidator.input.rules;

import org.jspecify.annotations.NullMarked;

/** Ties each answer to its puzzle, where boards follow each other. */
@NullMarked
package org.sudokuvalidator.input.pairs;

import org.jspecify.annotations.NullMarked;

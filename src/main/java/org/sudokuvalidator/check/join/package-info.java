/** Joins answers to the puzzles or the keys in other files. */
@NullMarked
package org.sudokuvalidator.check.join;

import org.jspecify.annotations.NullMarked;

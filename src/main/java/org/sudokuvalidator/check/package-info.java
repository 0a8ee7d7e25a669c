/** Finds files, runs their boards through the rule engine, and counts and locates the problems. */
@NullMarked
package org.sudokuvalidator.check;

import org.jspecify.annotations.NullMarked;

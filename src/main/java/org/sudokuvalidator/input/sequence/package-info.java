/**
 * Boards that follow each other: which words title them, where one is missing, and which answers
 * which.
 */
@NullMarked
package org.sudokuvalidator.input.sequence;

import org.jspecify.annotations.NullMarked;

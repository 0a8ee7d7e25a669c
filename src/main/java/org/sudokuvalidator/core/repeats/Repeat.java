package org.sudokuvalidator.core.repeats;

/**
 * What an index knows of a puzzle that it has seen before.
 *
 * @param origin that of the first such puzzle
 * @param exactCopy whether the two are equal cell for cell; if not, this one is a disguise
 */
public record Repeat(long origin, boolean exactCopy) {}

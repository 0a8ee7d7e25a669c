package org.sudokuvalidator.input.places;

/** Some lines of a text, from the first to the last. */
public record Extent(long first, long last) {}

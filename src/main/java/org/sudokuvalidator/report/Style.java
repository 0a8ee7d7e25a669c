package org.sudokuvalidator.report;

/**
 * How a report for people looks.
 *
 * @param verbose whether valid files get a line too
 */
public record Style(boolean color, boolean verbose) {}

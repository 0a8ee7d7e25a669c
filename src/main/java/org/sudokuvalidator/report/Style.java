package org.sudokuvalidator.report;

/**
 * How a report looks.
 *
 * @param verbose whether valid files, and all that is passed over, get a line too
 * @param maxListed the most that a list of what is passed over holds
 * @param score whether attempts are scored
 */
public record Style(boolean color, boolean verbose, long maxListed, boolean score) {}

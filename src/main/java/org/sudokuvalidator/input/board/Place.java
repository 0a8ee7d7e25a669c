package org.sudokuvalidator.input.board;

/**
 * A position in a file, counted from 1.
 *
 * @param column in code points
 * @param text the whole line, for a report to quote; empty if there is none
 */
public record Place(long line, int column, String text) {}

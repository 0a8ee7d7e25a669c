package org.sudokuvalidator.input.board;

/**
 * One thing that a source found: a {@link Board}, something {@link PassedOver}, or a {@link Fault}
 * of the file. Every part of the input that is not plain decoration is in one.
 */
public interface Entry {}

package org.sudokuvalidator.input.table;

import java.util.List;
import org.sudokuvalidator.input.board.Span;

/**
 * A row of a table or an object of a document, as every format gives it.
 *
 * @param start where it starts
 * @param missing where to report a field that it lacks
 */
public record TableRecord(Span start, List<Field> fields, Span missing) {}

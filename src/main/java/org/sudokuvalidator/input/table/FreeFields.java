package org.sudokuvalidator.input.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Span;

/**
 * The fields of a record that are not checked, so that the fast path may let them vary.
 *
 * @param id the one that is the board's id, if it has one
 * @param anyLength whether the user has left them out, so that even a board may stand there
 */
public record FreeFields(List<Span> all, @Nullable Span id, boolean anyLength) {}

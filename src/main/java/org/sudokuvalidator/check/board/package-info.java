/**
 * What every part of a run shares: its settings, an open file, the check of one board, and the
 * ledger.
 */
@NullMarked
package org.sudokuvalidator.check.board;

import org.jspecify.annotations.NullMarked;

/**
 * Finds puzzles that repeat, even in disguise: with digits renamed, transposed, or with bands,
 * stacks, the rows of a band or the columns of a stack reordered. Any thread gives a puzzle its
 * fingerprint with a {@link org.sudokuvalidator.core.repeats.Fingerprinter}, and one thread then
 * offers it to a {@link org.sudokuvalidator.core.repeats.PuzzleIndex}. Not exported.
 */
@NullMarked
package org.sudokuvalidator.core.repeats;

import org.jspecify.annotations.NullMarked;

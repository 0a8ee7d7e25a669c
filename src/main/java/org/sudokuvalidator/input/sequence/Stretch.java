package org.sudokuvalidator.input.sequence;

import java.util.List;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.grids.Candidate;
import org.sudokuvalidator.input.lexer.Words;

/** A board of a text, with the words above it. */
record Stretch(List<Words> above, Candidate candidate, Board board) {}

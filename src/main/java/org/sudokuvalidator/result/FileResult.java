package org.sudokuvalidator.result;

import java.util.List;
import org.sudokuvalidator.input.board.PassedOver;

/**
 * How one file came out.
 *
 * @param layout how it was read, in a user's words; empty if it was not
 * @param omittedProblems those that were counted but not listed
 * @param skipped the first few of the comments and headers that it was read without
 */
public record FileResult(
    String path, Tally tally, String layout, long omittedProblems, List<PassedOver> skipped) {}

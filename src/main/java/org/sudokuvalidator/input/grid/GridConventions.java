package org.sudokuvalidator.input.grid;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How a file lays out its grids, as detected from its head.
 *
 * @param header the labels above its first board, if there are any
 * @param rowLabels whether each row starts with a label, whatever stands above
 * @param delimited whether its cells are those of a sheet, so that a range could name them
 * @param isTerseTitle whether a line with no word, such as {@code S101}, is a title, given its
 *     shape
 * @param heading the shape of the title that announces each board, such as {@code grid 0}; or empty
 * @param headingsFromTop whether such a title needs a board even before the file's first board
 * @param answers whether its boards are answers, so that a line like {@code timeout} is a failed
 *     one
 */
public record GridConventions(
    @Nullable ColumnLabels header,
    boolean rowLabels,
    boolean delimited,
    Predicate<String> isTerseTitle,
    String heading,
    boolean headingsFromTop,
    boolean answers) {}

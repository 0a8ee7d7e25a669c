package org.sudokuvalidator.input.grid;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the head of a file shows of how it sets out its grids.
 *
 * @param header the labels above its first board, if there are any
 * @param rowLabels whether each row starts with a label, whatever stands above
 * @param delimited whether its cells are those of a sheet, so that a range could name them
 * @param isTerseTitle whether a line of this shape, which has no word, is a title
 * @param heading the shape of the title that announces each board, such as {@code grid 0}; or empty
 * @param headingsFromTop whether such a title must have its board even above the first
 * @param answers whether its boards are answers, so that words of failure stand for one
 */
public record GridConventions(
    @Nullable ColumnLabels header,
    boolean rowLabels,
    boolean delimited,
    Predicate<String> isTerseTitle,
    String heading,
    boolean headingsFromTop,
    boolean answers) {}

package org.sudokuvalidator.input.places;

/**
 * A position in a file, counted from 1. In a workbook, the line and the column are the sheet's.
 *
 * @param column in code points
 * @param text the whole line, for a report to quote; empty if there is none
 * @param sheet the name of its sheet in a workbook, else empty
 * @param sheetCell what a spreadsheet calls the cell there, such as K2; empty if that is not known
 */
public record Place(long line, int column, String text, String sheet, String sheetCell) {
  /** A position in a text. */
  public Place(long line, int column, String text) {
    this(line, column, text, "", "");
  }
}

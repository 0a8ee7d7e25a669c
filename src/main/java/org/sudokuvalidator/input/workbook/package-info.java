/**
 * Reads .xlsx and .ods workbooks. Each sheet is read as the CSV that it would be saved as, so this
 * package handles file formats and limits, and leaves layouts to the text readers.
 */
@NullMarked
package org.sudokuvalidator.input.workbook;

import org.jspecify.annotations.NullMarked;

/** One class for each output format, and the board drawing. Decides nothing. */
@NullMarked
package org.sudokuvalidator.report;

import org.jspecify.annotations.NullMarked;

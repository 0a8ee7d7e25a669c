/** One class for each output format. Decides nothing. */
@NullMarked
package org.sudokuvalidator.report;

import org.jspecify.annotations.NullMarked;

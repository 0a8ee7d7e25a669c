/** What the reports, the game and the commands share to show text: escapes, colours and boards. */
@NullMarked
package org.sudokuvalidator.report.display;

import org.jspecify.annotations.NullMarked;

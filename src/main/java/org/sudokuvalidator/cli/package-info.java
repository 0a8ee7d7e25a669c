/** The two entry points: options in, exit code out. */
@NullMarked
package org.sudokuvalidator.cli;

import org.jspecify.annotations.NullMarked;

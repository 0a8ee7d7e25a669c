/** The options of both commands, as picocli reads them, and what they ask for. */
@NullMarked
package org.sudokuvalidator.cli.options;

import org.jspecify.annotations.NullMarked;

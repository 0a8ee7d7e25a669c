/** Streams JSON, JSON Lines and XML into entries. No other package uses their parsers. */
@NullMarked
package org.sudokuvalidator.input.tree;

import org.jspecify.annotations.NullMarked;

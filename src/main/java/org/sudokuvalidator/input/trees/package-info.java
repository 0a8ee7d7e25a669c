/** JSON, JSON Lines and XML: which values are records and which are boards of a sequence. */
@NullMarked
package org.sudokuvalidator.input.trees;

import org.jspecify.annotations.NullMarked;

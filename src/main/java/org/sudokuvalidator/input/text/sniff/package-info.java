/** Detects the layout of a text from its head, so that the readers need not guess. */
@NullMarked
package org.sudokuvalidator.input.text.sniff;

import org.jspecify.annotations.NullMarked;

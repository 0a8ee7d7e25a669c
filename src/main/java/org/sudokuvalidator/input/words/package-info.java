/** Splits strings into tokens, and recognizes the words in labels and failure messages. */
@NullMarked
package org.sudokuvalidator.input.words;

import org.jspecify.annotations.NullMarked;

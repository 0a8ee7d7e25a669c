/** Plain strings come in; their tokens, and what the words in them mean, go out. */
@NullMarked
package org.sudokuvalidator.input.words;

import org.jspecify.annotations.NullMarked;

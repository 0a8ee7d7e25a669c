/** The head of a text comes in; its layout, a plain value, goes out. All guessing is here. */
@NullMarked
package org.sudokuvalidator.input.text.sniff;

import org.jspecify.annotations.NullMarked;

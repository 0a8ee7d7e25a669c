/** Decompresses and decodes a file's bytes, and splits them into lines. */
@NullMarked
package org.sudokuvalidator.input.bytes;

import org.jspecify.annotations.NullMarked;

/** The door to reading: bytes come in, and a source of entries in the right format goes out. */
@NullMarked
package org.sudokuvalidator.input;

import org.jspecify.annotations.NullMarked;

/** A file's bytes come in, gzipped or not and in any encoding; its lines go out. */
@NullMarked
package org.sudokuvalidator.input.bytes;

import org.jspecify.annotations.NullMarked;

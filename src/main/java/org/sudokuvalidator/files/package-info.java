/** Paths and globs come in; the files to check, in order, go out. Also writes files safely. */
@NullMarked
package org.sudokuvalidator.files;

import org.jspecify.annotations.NullMarked;

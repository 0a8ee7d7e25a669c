/** Files come in; results go out to a listener, in order. The only package with threads. */
@NullMarked
package org.sudokuvalidator.check;

import org.jspecify.annotations.NullMarked;

/**
 * The fast path: bytes that repeat the form of a board which the careful reader has just read come
 * in, and runs of boards go out. It may decline anything, and changes nothing but the time.
 */
@NullMarked
package org.sudokuvalidator.check.fast;

import org.jspecify.annotations.NullMarked;

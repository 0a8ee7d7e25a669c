/**
 * The fast lane: workers check the plain lines of a long file where they lie, and leave every other
 * line to its reader.
 */
@NullMarked
package org.sudokuvalidator.check.lane;

import org.jspecify.annotations.NullMarked;

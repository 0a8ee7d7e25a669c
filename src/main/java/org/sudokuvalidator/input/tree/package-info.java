/**
 * JSON, JSON Lines and XML come in, as a stream; entries go out. The only user of their parsers.
 */
@NullMarked
package org.sudokuvalidator.input.tree;

import org.jspecify.annotations.NullMarked;

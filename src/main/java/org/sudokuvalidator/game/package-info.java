/** The text game: its state, its commands and its save file. */
@NullMarked
package org.sudokuvalidator.game;

import org.jspecify.annotations.NullMarked;

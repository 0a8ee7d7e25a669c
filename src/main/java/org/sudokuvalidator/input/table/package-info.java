/** Infers the roles of a table's columns and reads boards from its records, in any file format. */
@NullMarked
package org.sudokuvalidator.input.table;

import org.jspecify.annotations.NullMarked;

/** Records of fields come in; the roles of their columns, and boards, go out. Knows no format. */
@NullMarked
package org.sudokuvalidator.input.table;

import org.jspecify.annotations.NullMarked;

package org.sudokuvalidator.input.trees;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.records.Value;

/** The values of a document, one at a time. */
interface TreeParser {
  int DEEPEST = 100;

  /** The next scalar, or the next list or object, still empty; null where one of those ends. */
  @Nullable Value next() throws FileFault, IOException;

  /** A list or an object with the children that it has so far, as they should be read. */
  default Value grouped(Value part) {
    return part;
  }

  /** A list or an object as it should be read, once it has all its children. */
  default Value finish(Value whole) {
    return whole;
  }

  static FileFault badSyntax(Place place, String cause) {
    return new FileFault(new Fault(Fault.Kind.BAD_SYNTAX, place, cause));
  }
}

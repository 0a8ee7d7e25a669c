/** Checks Sudoku boards. What is exported here keeps working in every later release. */
module org.sudokuvalidator {
  requires static transitive org.jspecify;
  requires com.fasterxml.jackson.core;
  requires static com.samskivert.jmustache;
  requires static info.picocli;
  requires static org.dhatim.fastexcel.reader;
  requires java.xml;
  requires org.apache.commons.compress;
  requires org.apache.commons.csv;
  requires org.apache.commons.io;

  exports org.sudokuvalidator;
  exports org.sudokuvalidator.core;
  exports org.sudokuvalidator.primes;

  // The parser of options fills in annotated fields.
  opens org.sudokuvalidator.cli.options to
      info.picocli;

  // The template of the page reads records.
  opens org.sudokuvalidator.report to
      com.samskivert.jmustache;
}

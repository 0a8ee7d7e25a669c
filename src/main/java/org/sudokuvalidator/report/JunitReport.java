package org.sudokuvalidator.report;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.report.display.Escapes;
import org.sudokuvalidator.result.Counts;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Summary;

/**
 * JUnit XML, with one test case for each file. The totals come before the cases, and a case's
 * status before its problems, so both are spooled and written at the end.
 */
final class JunitReport implements Listener {
  /** A pattern for how it starts. */
  static final String SIGNATURE = "<\\?xml[^>]*>\\s*<testsuites name=\"sudoku-validator\"";

  /** Jenkins splits a class name at dots, so no file name goes there. */
  private static final String SUITE = "sudoku-validator";

  /** Characters of problems for one file. By default libxml2 refuses a text of over 10 MB. */
  private static final int LONGEST_TEXT = 1_000_000;

  private final Writer out;

  /** For each file: its name, its status, and how many lines it has in the other spool. */
  private final Spool files = new Spool();

  private final Spool problems = new Spool();
  private final Spool passedOver = new Spool();
  private long lines;
  private long skipped;

  /** What is passed over inside the checked files. */
  private final PassedOverNote note = new PassedOverNote();

  JunitReport(Writer out) throws IOException {
    this.out = out;
  }

  @Override
  public void problem(String path, Problem problem) throws IOException {
    problems.add(
        Phrases.where(path, problem.place())
            + " "
            + problem.rule()
            + ": "
            + Escapes.visible(Phrases.message(problem)));
    lines++;
  }

  @Override
  public void filePassedOver(String path, String reason, boolean curable) throws IOException {
    passedOver.add(Escapes.visible(path));
    passedOver.add(Escapes.visible(reason));
    skipped++;
  }

  @Override
  public void passedOver(String path, PassedOver part) {
    note.passedOver(path, part);
  }

  @Override
  public void fileFinished(FileResult result) throws IOException {
    if (result.omittedProblems() > 0) {
      problems.add(Phrases.omitted(result));
      lines++;
    }
    files.add(Escapes.visible(result.path()));
    files.add(result.tally().status().name());
    files.add(Long.toString(lines));
    lines = 0;
  }

  @Override
  public void finished(Summary summary) throws IOException {
    try (files;
        problems;
        passedOver) {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
      xml.writeStartDocument("UTF-8", "1.0");
      startSuite(xml, "\n", "testsuites", summary.files());
      startSuite(xml, "\n  ", "testsuite", summary.files());
      for (long file = 0; file < summary.files().total(); file++) {
        testCase(xml);
      }
      for (long file = 0; file < skipped; file++) {
        startCase(xml, passedOver.take());
        xml.writeEmptyElement("skipped");
        xml.writeAttribute("message", passedOver.take());
        xml.writeEndElement();
      }
      List<String> said = note.lines(summary.tally());
      if (!said.isEmpty()) {
        xml.writeCharacters("\n    ");
        xml.writeStartElement("system-out");
        xml.writeCharacters(Escapes.visible(said.get(0)));
        xml.writeEndElement();
      }
      end(xml, "\n  ");
      end(xml, "\n");
      xml.flush();
    } catch (XMLStreamException e) {
      throw e.getNestedException() instanceof IOException cause ? cause : new IOException(e);
    }
    out.write('\n');
    out.flush();
  }

  private void startSuite(XMLStreamWriter xml, String indent, String element, Counts<Status> counts)
      throws XMLStreamException {
    xml.writeCharacters(indent);
    xml.writeStartElement(element);
    xml.writeAttribute("name", SUITE);
    xml.writeAttribute("tests", Long.toString(counts.total() + skipped));
    if (element.equals("testsuite")) {
      xml.writeAttribute("skipped", Long.toString(skipped));
    }
    xml.writeAttribute("failures", Long.toString(counts.of(Status.INVALID)));
    xml.writeAttribute(
        "errors", Long.toString(counts.of(Status.MALFORMED) + counts.of(Status.UNREADABLE)));
  }

  private static void startCase(XMLStreamWriter xml, String name) throws XMLStreamException {
    xml.writeCharacters("\n    ");
    xml.writeStartElement("testcase");
    xml.writeAttribute("name", name);
    xml.writeAttribute("classname", SUITE);
  }

  private void testCase(XMLStreamWriter xml) throws XMLStreamException, IOException {
    startCase(xml, files.take());
    Status status = Status.valueOf(files.take());
    long count = Long.parseLong(files.take());
    if (status == Status.VALID) {
      xml.writeEndElement();
      return;
    }
    String first = problems.take();
    xml.writeCharacters("\n      ");
    xml.writeStartElement(status == Status.INVALID ? "failure" : "error");
    xml.writeAttribute("type", status.id());
    xml.writeAttribute("message", first + (count > 1 ? " (and more)" : ""));
    // GitLab shows only the text.
    writeProblems(xml, first, count);
    xml.writeEndElement();
    end(xml, "\n    ");
  }

  private void writeProblems(XMLStreamWriter xml, String first, long count)
      throws XMLStreamException, IOException {
    xml.writeCharacters(first);
    long length = first.length();
    long leftOut = 0;
    for (long line = 1; line < count; line++) {
      String text = "\n" + problems.take();
      length += text.length();
      if (length <= LONGEST_TEXT) {
        xml.writeCharacters(text);
      } else {
        leftOut++;
      }
    }
    if (leftOut > 0) {
      xml.writeCharacters(
          "\n"
              + Phrase.count(leftOut, "more line")
              + " left out, as XML readers refuse so long a text; the text and json reports have them");
    }
  }

  private static void end(XMLStreamWriter xml, String indent) throws XMLStreamException {
    xml.writeCharacters(indent);
    xml.writeEndElement();
  }
}

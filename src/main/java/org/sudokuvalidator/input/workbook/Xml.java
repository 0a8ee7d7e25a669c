package org.sudokuvalidator.input.workbook;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.function.Function;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyInputStream;
import org.sudokuvalidator.input.board.FileFault;

/** A cursor over one part of a workbook, in bounded memory. It loads no DTD and no entity. */
final class Xml {
  private static final int DEEPEST = 100;
  private static final int LONGEST_STRETCH = 4 * 1024 * 1024;
  private static final int LONGEST_TEXT = 32_767;
  private static final XMLInputFactory FACTORY = XMLInputFactory.newFactory();

  static {
    FACTORY.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    FACTORY.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
  }

  private final XMLStreamReader reader;
  private String characters = "";
  private int depth;

  /** The bytes read since {@link #startStretch}. A parser may hold them all at once. */
  private long stretch;

  Xml(InputStream part) throws IOException {
    try {
      reader =
          FACTORY.createXMLStreamReader(
              new ProxyInputStream(part) {
                @Override
                protected void afterRead(int count) throws IOException {
                  stretch += count;
                  if (stretch > LONGEST_STRETCH) {
                    throw new IOException("too long a stretch");
                  }
                }
              });
    } catch (XMLStreamException e) {
      throw Refusals.damaged(e);
    }
  }

  /**
   * Resets the byte limit. Call it where earlier input is no longer held, as at the start of a row.
   */
  void startStretch() {
    stretch = 0;
  }

  /** How many elements are open, with the one just started. */
  int depth() {
    return depth;
  }

  /**
   * Moves to the next descendant of the open element at the given depth. Returns false at its end.
   */
  boolean nextIn(int outer) throws FileFault, IOException {
    while (depth >= outer) {
      int event = step();
      if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_DOCUMENT) {
        return event == XMLStreamConstants.START_ELEMENT;
      }
    }
    return false;
  }

  String name() {
    return reader.getLocalName();
  }

  String namespace() {
    return Objects.requireNonNullElse(reader.getNamespaceURI(), "");
  }

  /** The value of an attribute in any namespace; empty if there is none. */
  String attribute(String name) {
    for (int index = 0; index < reader.getAttributeCount(); index++) {
      if (reader.getAttributeLocalName(index).equals(name)) {
        return reader.getAttributeValue(index);
      }
    }
    return "";
  }

  /**
   * Reads all the text in this element except comments. The function gives the text that a child
   * element stands for, such as a tab.
   */
  String text(Function<Xml, String> inner) throws FileFault, IOException {
    StringBuilder text = new StringBuilder();
    for (int outer = depth; depth >= outer; ) {
      boolean started = step() == XMLStreamConstants.START_ELEMENT;
      if (started && name().equals("annotation")) {
        text();
      } else {
        text.append(started ? inner.apply(this) : characters);
      }
      limitCell(text.length());
    }
    return text.toString();
  }

  String text() throws FileFault, IOException {
    return text(inner -> "");
  }

  static void limitCell(int length) throws FileFault {
    Refusals.limit(length, LONGEST_TEXT, "characters in a cell");
  }

  private int step() throws FileFault, IOException {
    try {
      int event = reader.next();
      characters = "";
      switch (event) {
        case XMLStreamConstants.START_ELEMENT -> Refusals.limit(++depth, DEEPEST, "levels of XML");
        case XMLStreamConstants.END_ELEMENT -> depth--;
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
            characters = reader.getText();
        case XMLStreamConstants.ENTITY_REFERENCE -> throw new XMLStreamException("an entity");
        default -> {}
      }
      return event;
    } catch (XMLStreamException | RuntimeException e) {
      Refusals.limit(stretch, LONGEST_STRETCH, "bytes of XML in one row or list");
      throw Refusals.damaged(e);
    }
  }
}

package org.sudokuvalidator.input.trees;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.stream.Collectors;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.records.Value;

/**
 * Reads XML with StAX. An element is an object, whose keys are its attributes and its children; one
 * with nothing but text is that text. No DTD or entity is ever loaded.
 */
final class XmlTree implements TreeParser {
  private final XmlLocator locator;
  private final Queue<Value> attributes = new ArrayDeque<>();
  private final Deque<String> open = new ArrayDeque<>();
  private @Nullable XMLStreamReader xml;

  /** Whether the parser is on a tag that is still to be dealt with. */
  private boolean onTag;

  XmlTree(Reader document) {
    locator = new XmlLocator(document);
  }

  @Override
  public @Nullable Value next() throws FileFault, IOException {
    try {
      if (xml == null) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        xml = factory.createXMLStreamReader(locator);
      }
      return attributes.isEmpty() ? read(xml) : attributes.remove();
    } catch (XMLStreamException e) {
      locator.rethrowFailure();
      Place place =
          e.getLocation() == null
              ? locator.place()
              : new Place(
                  Math.max(1, e.getLocation().getLineNumber()),
                  Math.max(1, e.getLocation().getColumnNumber()),
                  "");
      // The first line of the parser's message only gives the place again.
      String cause = String.valueOf(e.getMessage()).lines().reduce("", (earlier, later) -> later);
      throw TreeParser.badSyntax(
          place,
          "this is not XML that can be read (" + cause + "); mend it, and write out any entity");
    }
  }

  private @Nullable Value read(XMLStreamReader parser) throws XMLStreamException, FileFault {
    if (!onTag) {
      String text = textUpToTag(parser);
      // XML allows game data="..."/> as text, but it is an element that has lost its bracket.
      if (text.endsWith("/>") && text.indexOf('<') < 0) {
        throw TreeParser.badSyntax(
            locator.find(text).place(),
            "this text looks like an element that has lost its '<'; mend it");
      }
      if (!text.isEmpty()) {
        return Value.scalar(
            Objects.requireNonNullElse(open.peek(), ""), Value.Type.STRING, locator.find(text));
      }
    }
    onTag = false;
    if (!parser.isStartElement()) {
      open.poll();
      return null;
    }
    if (open.size() == DEEPEST) {
      throw TreeParser.badSyntax(
          locator.place(), "this XML nests over " + DEEPEST + " levels; flatten it");
    }
    String name = parser.getLocalName();
    open.push(name);
    Value element = Value.container(name, Value.Type.OBJECT, locator.find("<" + name).part(0, 0));
    for (int index = 0; index < parser.getAttributeCount(); index++) {
      String key = parser.getAttributeLocalName(index);
      locator.find(key.substring(key.indexOf(':') + 1));
      Span value = locator.find(parser.getAttributeValue(index));
      // xmlns and xmlns:x declare names, and are no data.
      if (!key.startsWith("xmlns") && !"xmlns".equals(parser.getAttributePrefix(index))) {
        attributes.add(Value.scalar(key, Value.Type.STRING, value));
      }
    }
    return element;
  }

  private String textUpToTag(XMLStreamReader parser) throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    onTag = true;
    while (parser.hasNext()) {
      int event = parser.next();
      if (parser.isStartElement() || parser.isEndElement()) {
        break;
      }
      if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
        text.append(parser.getText());
      } else if (event == XMLStreamConstants.COMMENT) {
        locator.find("-->");
      } else if (event == XMLStreamConstants.ENTITY_REFERENCE) {
        throw new XMLStreamException(
            "it uses the entity " + parser.getLocalName(), parser.getLocation());
      }
    }
    return text.toString().strip();
  }

  /** Children of one name are a list, so that rows in elements are rows of cells. */
  @Override
  public Value grouped(Value element) {
    Map<String, List<Value>> byName =
        element.children().stream()
            .collect(Collectors.groupingBy(Value::key, LinkedHashMap::new, Collectors.toList()));
    List<Value> children =
        byName.values().stream()
            .map(
                same ->
                    same.size() == 1
                        ? same.get(0)
                        : new Value(
                            same.get(0).key(),
                            Value.Type.LIST,
                            same.get(0).text().part(0, 0),
                            same))
            .toList();
    return new Value(element.key(), element.type(), element.text(), children);
  }

  @Override
  public Value finish(Value element) {
    List<Value> children = grouped(element).children();
    if (children.isEmpty()) {
      return Value.scalar(element.key(), Value.Type.NULL, element.text());
    }
    Value only = children.get(0);
    boolean standsForIt =
        children.size() == 1
            && (only.isScalar()
                ? only.key().equals(element.key())
                : only.type() == Value.Type.LIST);
    return standsForIt
        ? new Value(element.key(), only.type(), only.text(), only.children())
        : new Value(element.key(), Value.Type.OBJECT, element.text(), children);
  }
}

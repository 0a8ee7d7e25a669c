package org.sudokuvalidator.input.places;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;

/** A piece of the input with its position: a line, a field or a cell. */
public record Span(String text, Origin origin, int offset) {
  private static final int LONGEST_QUOTED = 24;
  private static final String[] CHARACTERS = new String[128];

  static {
    for (char c = 0; c < CHARACTERS.length; c++) {
      CHARACTERS[c] = String.valueOf(c);
    }
  }

  /** The source of a span, which maps an offset to a place in the file. */
  public interface Origin {
    /** The place of the character at an offset. */
    Place at(int offset);

    /** Its line alone, which may be quicker to find. */
    default long lineAt(int offset) {
      return at(offset).line();
    }
  }

  /** Several lines as one span, with a line feed between them. */
  public static Span joined(List<Span> lines) {
    if (lines.size() == 1) {
      return lines.get(0);
    }
    List<Span> own = List.copyOf(lines);
    int[] starts = new int[own.size()];
    for (int index = 1; index < starts.length; index++) {
      starts[index] = starts[index - 1] + own.get(index - 1).text().length() + 1;
    }
    return new Span(
        own.stream().map(Span::text).collect(Collectors.joining("\n")),
        offset -> {
          int found = Arrays.binarySearch(starts, offset);
          int index = found < 0 ? -found - 2 : found;
          return own.get(index).at(offset - starts[index]);
        },
        0);
  }

  /** An empty span that knows only its place, and so keeps no more of the input in memory. */
  public static Span of(Place place) {
    return new Span("", offset -> place, 0);
  }

  /** The parts between the occurrences of a character. */
  public List<Span> split(char joint) {
    List<Span> parts = new ArrayList<>();
    forEachPart(joint, parts::add);
    return parts;
  }

  /** The parts between the matches of a pattern. */
  public List<Span> split(Pattern joint) {
    List<Span> parts = new ArrayList<>();
    int start = 0;
    for (Matcher found = joint.matcher(text); found.find(); start = found.end()) {
      parts.add(part(start, found.start()));
    }
    parts.add(part(start, text.length()));
    return parts;
  }

  /** As {@link #split(char)}, without holding all the parts at once. */
  public void forEachPart(char joint, Consumer<Span> action) {
    int start = 0;
    for (int end = text.indexOf(joint); end >= 0; end = text.indexOf(joint, start)) {
      action.accept(part(start, end));
      start = end + 1;
    }
    action.accept(start == 0 ? this : part(start, text.length()));
  }

  /** The character at an index, with its other half if it is a surrogate. */
  public Span character(int index) {
    return part(index, text.offsetByCodePoints(index, 1));
  }

  /** Where it starts. */
  public Place place() {
    return at(0);
  }

  /** The line on which it starts. */
  public long line() {
    return origin.lineAt(offset);
  }

  /** The place of one of its characters. */
  public Place at(int index) {
    return origin.at(offset + index);
  }

  public Span part(int start, int end) {
    // Most parts are one-character cells. Sharing their strings avoids most allocation.
    boolean shared = end - start == 1 && text.charAt(start) < CHARACTERS.length;
    return new Span(
        shared ? CHARACTERS[text.charAt(start)] : text.substring(start, end),
        origin,
        offset + start);
  }

  /** The empty span after its last character that is no space. */
  public Span end() {
    int end = text.stripTrailing().length();
    return part(end, end);
  }

  /** A copy with another text, whose characters must keep their offsets. */
  public Span withText(String other) {
    return new Span(other, origin, offset);
  }

  /** Without the spaces and quotes around it. If nothing is left, it keeps its start. */
  public Span trimmed() {
    int start = 0;
    int end = text.length();
    while (start < end) {
      char first = text.charAt(start);
      char last = text.charAt(end - 1);
      if (Tokens.isSpace(first)) {
        start++;
      } else if (Tokens.isSpace(last)) {
        end--;
      } else if (end - start > 1 && first == last && (first == '"' || first == '\'')) {
        start++;
        end--;
      } else {
        return end - start == text.length() ? this : part(start, end);
      }
    }
    return part(0, 0);
  }

  public boolean isEmpty() {
    return text.isEmpty();
  }

  /** The text for a message: in quotes, and cut short if long. */
  public String quoted() {
    return "'" + Phrase.shortened(text, LONGEST_QUOTED) + "'";
  }
}

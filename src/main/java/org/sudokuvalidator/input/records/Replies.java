package org.sudokuvalidator.input.records;

import java.util.regex.Pattern;
import org.sudokuvalidator.input.places.Span;

/** The part of a model's reply that can hold its answer. */
final class Replies {
  private static final String OPENING = "<answer>";

  /** Such as {@code ['It is 534...', None]}, as pandas writes a list in a field of CSV. */
  private static final Pattern LIST =
      Pattern.compile("(?s)\\[(?:None|null|['\"].*?['\"]), ?(?:None|null|['\"])");

  private Replies() {}

  /** What follows its thinking, which may never end; and of that, what its last tag holds. */
  static Span answerPart(Span reply) {
    String text = reply.text();
    int start = 0;
    int end = text.length();
    int answer = -1;
    int answerEnd = -1;
    for (int at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
      if (isTag(text, at, "<think>")) {
        end = Math.min(end, at);
      } else if (isTag(text, at, "</think>")) {
        start = at + "</think>".length();
        end = text.length();
        answer = -1;
      } else if (at < end && isTag(text, at, OPENING)) {
        answer = at + OPENING.length();
        answerEnd = -1;
      } else if (answerEnd < 0 && isTag(text, at, "</answer>")) {
        answerEnd = at;
      }
    }
    if (answer >= 0) {
      return reply.part(answer, answerEnd < 0 ? end : answerEnd);
    }
    return end - start == text.length() ? reply : reply.part(start, end);
  }

  /** What {@link #answerPart} gave, for a message. */
  static String describe(Span reply, Span part) {
    int tag = part.offset() - reply.offset() - OPENING.length();
    if (isTag(reply.text(), tag, OPENING)) {
      return "the last <answer> tag";
    }
    return part.text().length() < reply.text().length()
        ? "this reply, apart from its <think> part,"
        : "this reply, which has no <answer> tag,";
  }

  /** To take only the last grid of a list of replies would hide the other attempts. */
  static boolean isList(String text) {
    return text.endsWith("]") && LIST.matcher(text).lookingAt();
  }

  private static boolean isTag(String text, int at, String tag) {
    return text.regionMatches(true, at, tag, 0, tag.length());
  }
}

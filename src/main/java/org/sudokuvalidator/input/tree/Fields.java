package org.sudokuvalidator.input.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.sudokuvalidator.input.table.Field;
import org.sudokuvalidator.input.table.Finder;
import org.sudokuvalidator.input.table.Found;
import org.sudokuvalidator.input.table.TableRecord;
import org.sudokuvalidator.input.table.Value;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * Lays an object out as a record: each value inside it becomes a field, labelled by its path of
 * keys.
 */
final class Fields {
  private static final Set<String> SPEAKER_KEYS = Set.of("role", "from");
  private static final Set<String> TEXT_KEYS = Set.of("content", "value", "parts", "text");
  private static final Set<String> USERS = Set.of("user", "human");
  private static final Set<String> MODELS = Set.of("assistant", "gpt", "model");

  private final Finder finder;

  Fields(Finder finder) {
    this.finder = finder;
  }

  /**
   * The record of an object, a chat, or a list such as {@code [puzzle, answer]}. A scalar has no
   * fields.
   */
  TableRecord recordOf(Value value) {
    List<Field> fields = new ArrayList<>(value.children().size());
    if (isChat(value)) {
      addChat("", value, fields);
    } else {
      for (Value child : value.children()) {
        if (value.type() == Value.Type.OBJECT) {
          add(child.key(), child, fields);
        } else {
          fields.add(Field.unnamed(fields.size(), child));
        }
      }
    }
    return new TableRecord(value.text(), fields, value.text());
  }

  /** Adds the fields of a value. The items of a list share its label. */
  void add(String label, Value value, List<Field> fields) {
    if (value.children().isEmpty() || Vocabulary.isRule(label) || isOneField(value)) {
      fields.add(Field.named(label, value));
    } else if (isChat(value)) {
      addChat(label + ".", value, fields);
    } else {
      boolean alike = value.type() == Value.Type.LIST || isMapOfBoards(value);
      for (Value child : value.children()) {
        add(alike ? label : label + "." + child.key(), child, fields);
      }
    }
  }

  /** Whether a list stays one field: it is a board, a cut-off board, or only numbers. */
  private boolean isOneField(Value list) {
    if (list.type() != Value.Type.LIST) {
      return false;
    }
    Found found = plain(list);
    return found.isBoard()
        || ((found.holds() == Found.Holds.CUT_OFF
                || list.children().stream().allMatch(Fields::isNumbers))
            && list.children().stream().noneMatch(child -> plain(child).isBoard()));
  }

  private static boolean isNumbers(Value value) {
    return value.type() == Value.Type.NUMBER
        || (value.type() == Value.Type.LIST
            && value.children().stream().allMatch(cell -> cell.type() == Value.Type.NUMBER));
  }

  /**
   * Whether an object holds several boards and otherwise only failures, such as {@code {"ana":
   * board, "ben": null, "cy": board}}.
   */
  boolean isMapOfBoards(Value object) {
    int boards = 0;
    for (Value child : object.children()) {
      boards += plain(child).isBoard() ? 1 : 0;
    }
    return boards > 1
        && object.children().stream()
            .allMatch(
                child ->
                    !Vocabulary.isKnown(child.key())
                        && (plain(child).holds() != Found.Holds.OTHER
                            || plain(child).isFailure(child)));
  }

  Found plain(Value value) {
    return finder.find(value, Finder.Seek.BOARD_ONLY);
  }

  /** Whether a value is a list of messages such as {@code {"role": "user", "content": "..."}}. */
  static boolean isChat(Value list) {
    return list.type() == Value.Type.LIST
        && !list.children().isEmpty()
        && list.children().stream().allMatch(message -> !speakerOf(message).isEmpty())
        && list.children().stream()
            .map(Fields::speakerOf)
            .anyMatch(speaker -> USERS.contains(speaker) || MODELS.contains(speaker));
  }

  private static String speakerOf(Value message) {
    for (Value part : message.children()) {
      if (SPEAKER_KEYS.contains(part.key())) {
        return part.text().text().toLowerCase(Locale.ROOT);
      }
    }
    return "";
  }

  /**
   * The puzzle is in the user's last message that has one, and the answer is the model's last
   * message after it.
   */
  private void addChat(String prefix, Value chat, List<Field> fields) {
    Value question = null;
    Value answer = null;
    int best = 0;
    for (Value message : chat.children()) {
      String speaker = speakerOf(message);
      Value text = textOf(message);
      if (USERS.contains(speaker)) {
        int fit = fitAsPuzzle(text);
        // A later puzzle discards the answer so far, which was to a worked example.
        answer = fit > 0 && fit >= best ? null : answer;
        question = fit >= best ? text : question;
        best = Math.max(best, fit);
      } else if (MODELS.contains(speaker)) {
        answer = text;
      } else {
        fields.add(Field.named(prefix + speaker, Value.of(message.text().withText(speaker))));
      }
    }
    if (question != null) {
      fields.add(new Field(prefix + "user", "prompt", question));
    }
    if (answer != null) {
      fields.add(new Field(prefix + "assistant", "response", answer));
    }
  }

  /** 2 for a text with an unfinished grid, 1 for one with any other, and 0 for one with none. */
  private int fitAsPuzzle(Value text) {
    Found found = finder.find(text, Finder.Seek.PUZZLE);
    return !found.hasBoard()
        ? 0
        : found.board().isMalformed() || found.board().main().isFull() ? 1 : 2;
  }

  /** The text of a message, which may be the last of a list of parts. */
  private static Value textOf(Value message) {
    Value found = Value.of(message.text());
    for (Value part : message.children()) {
      if (message.type() == Value.Type.LIST || TEXT_KEYS.contains(part.key())) {
        Value text = part.isScalar() ? part : textOf(part);
        found = text.text().isEmpty() ? found : text;
      }
    }
    return found;
  }
}

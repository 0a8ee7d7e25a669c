package org.sudokuvalidator.input.trees;

import java.util.ArrayList;
import java.util.List;
import org.sudokuvalidator.input.records.Field;
import org.sudokuvalidator.input.records.FieldReader;
import org.sudokuvalidator.input.records.FieldSet;
import org.sudokuvalidator.input.records.OwnRules;
import org.sudokuvalidator.input.records.Value;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * Lays an object out as a record: each value inside it is a field, labelled by its path of keys.
 */
final class Fields {
  private final FieldReader reader;
  private final Chats chats;

  Fields(FieldReader reader) {
    this.reader = reader;
    chats = new Chats(reader);
  }

  /**
   * The record of an object, a chat, or a list such as {@code [puzzle, answer]}. A scalar has no
   * fields.
   */
  FieldSet recordOf(Value value) {
    List<Field> fields = new ArrayList<>(value.children().size());
    if (Chats.isChat(value)) {
      addChat("", value, false, fields);
    } else {
      for (Value child : value.children()) {
        if (value.type() == Value.Type.OBJECT) {
          add(child.key(), child, false, fields);
        } else {
          fields.add(Field.unnamed(fields.size(), child));
        }
      }
    }
    return new FieldSet(value.text(), fields, value.text());
  }

  private void add(String label, Value value, boolean listed, List<Field> fields) {
    if (value.children().isEmpty() || OwnRules.areIn(label, value) || isOneField(value)) {
      fields.add(new Field(label, label, value, listed));
    } else if (Chats.isChat(value)) {
      addChat(label + ".", value, listed, fields);
    } else if (Chats.isMessage(value)) {
      fields.add(Chats.fieldOf(label, value, listed));
    } else {
      // The items of a list or a map share its label.
      boolean items =
          value.type() == Value.Type.LIST || (isMap(value) && hasOnlyBoardsOrFailures(value));
      for (Value child : value.children()) {
        add(items ? label : label + "." + child.key(), child, listed || items, fields);
      }
    }
  }

  private void addChat(String prefix, Value chat, boolean listed, List<Field> fields) {
    chats.addFields(prefix, chat, listed, fields);
    for (Value item : chat.children()) {
      if (Chats.isStranger(item)) {
        add(prefix + "item", item, true, fields);
      }
    }
  }

  /** Whether a list is a board, or is numbers or rows that hold none. */
  private boolean isOneField(Value list) {
    if (list.type() != Value.Type.LIST) {
      return false;
    }
    Value.Type first = list.children().get(0).type();
    return reader.survey(list).isBoard()
        || (first != Value.Type.OBJECT && first != Value.Type.STRING && !holdsBoard(list));
  }

  /** Whether a value is a board, or has one anywhere inside, in prose too. */
  boolean holdsBoard(Value value) {
    if (OwnRules.areIn(value.key(), value)) {
      return false;
    }
    return Setters.wrote(value)
        || reader.survey(value).hasBoard()
        || value.children().stream().anyMatch(this::holdsBoard);
  }

  /**
   * Whether an object's keys only name its boards or records, as in {@code {"ana": ..., "ben":
   * ...}} or {@code {"puzzle1": ..., "puzzle2": ...}}, and do not say what they are for.
   */
  boolean isMap(Value object) {
    if (object.type() != Value.Type.OBJECT || object.children().size() < 2) {
      return false;
    }
    List<Value> holders = object.children().stream().filter(this::holdsBoard).toList();
    if (holders.size() < 2) {
      return !holders.isEmpty()
          && object.children().stream().allMatch(child -> Tokens.isDigits(child.key()));
    }
    Value first = holders.get(0);
    return holders.stream().skip(1).allMatch(child -> differInNumber(child.key(), first.key()))
        || holders.stream().allMatch(child -> isJustNamed(child, Vocabulary.ofName(first.key())));
  }

  private static boolean differInNumber(String one, String other) {
    return !one.equals(other) && Tokens.areAlike(one, other);
  }

  /** Whether a child's key has no known word, or is a record's and means what the others do. */
  private static boolean isJustNamed(Value child, Vocabulary.Meaning shared) {
    return Vocabulary.ofName(child.key()) == shared
        && !Chats.isChat(child)
        && !Vocabulary.isAside(child.key())
        && (shared == Vocabulary.Meaning.NONE || child.type() == Value.Type.OBJECT);
  }

  boolean hasOnlyBoardsOrFailures(Value map) {
    return map.children().stream()
        .allMatch(
            child ->
                child.isEmpty()
                    || Tokens.isDigits(child.key())
                    || holdsBoard(child)
                    || child.reportsFailure());
  }
}

package org.sudokuvalidator.input.trees;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.sudokuvalidator.input.records.Field;
import org.sudokuvalidator.input.records.FieldReader;
import org.sudokuvalidator.input.records.Value;

/** Lists of messages such as {@code {"role": "user", "content": "..."}}. */
final class Chats {
  private static final Set<String> SPEAKER_KEYS = Set.of("role", "from");
  private static final Set<String> TEXT_KEYS = Set.of("content", "value", "parts", "text");
  private static final Set<String> USERS = Set.of("user", "human");
  private static final Set<String> MODELS = Set.of("assistant", "gpt", "model");

  private final FieldReader reader;

  Chats(FieldReader reader) {
    this.reader = reader;
  }

  static boolean isChat(Value list) {
    return list.type() == Value.Type.LIST
        && list.children().stream().allMatch(message -> !speakerOf(message).isEmpty())
        && list.children().stream()
            .map(Chats::speakerOf)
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
   * The puzzle is in the user's last message that has one, and the answer is the model's last after
   * it.
   */
  void addFields(String prefix, Value chat, boolean listed, List<Field> fields) {
    Value question = null;
    Value answer = null;
    boolean hasPuzzle = false;
    for (Value message : chat.children()) {
      String speaker = speakerOf(message);
      Value text = textOf(message);
      if (USERS.contains(speaker) && reader.puzzleIn(text, () -> null).isUnfinished()) {
        // A later puzzle discards the answer so far, which was to a worked example.
        question = text;
        answer = null;
        hasPuzzle = true;
      } else if (USERS.contains(speaker)) {
        question =
            hasPuzzle || (question != null && !reader.survey(text).hasBoard()) ? question : text;
      } else if (MODELS.contains(speaker)) {
        answer = text;
      } else {
        fields.add(
            new Field(
                prefix + speaker, speaker, Value.of(message.text().withText(speaker)), listed));
      }
    }
    if (question != null) {
      fields.add(new Field(prefix + "user", "prompt", question, listed));
    }
    if (answer != null) {
      fields.add(new Field(prefix + "assistant", "response", answer, listed));
    }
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

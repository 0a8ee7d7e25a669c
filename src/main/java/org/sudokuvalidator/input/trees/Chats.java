package org.sudokuvalidator.input.trees;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.records.Field;
import org.sudokuvalidator.input.records.FieldReader;
import org.sudokuvalidator.input.records.Value;
import org.sudokuvalidator.input.words.Vocabulary;

/** Messages such as {@code {"role": "user", "content": "..."}}, and lists of them. */
final class Chats {
  private static final Set<String> SPEAKER_KEYS = Set.of("role", "from");
  private static final Set<String> TEXT_KEYS = Set.of("content", "value", "parts", "text");
  private static final Set<String> USERS = Set.of("user", "human");
  private static final Set<String> MODELS = Set.of("assistant", "gpt", "model");

  /**
   * The words of a key or a type whose text is never the puzzle or the answer: {@code tool_result}.
   */
  private static final Set<String> WORKING =
      Set.of("thinking", "thought", "reasoning", "summary", "tool", "function");

  private final FieldReader reader;

  Chats(FieldReader reader) {
    this.reader = reader;
  }

  static boolean isChat(Value list) {
    return list.type() == Value.Type.LIST && list.children().stream().anyMatch(Chats::isMessage);
  }

  /** Whether a value is what a user or a model said. */
  static boolean isMessage(Value value) {
    String speaker = speakerOf(value);
    return (USERS.contains(speaker) || MODELS.contains(speaker))
        && value.children().stream()
            .anyMatch(part -> TEXT_KEYS.contains(part.key()) || isWorking(part.key()));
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
   * Whether an item of a chat is neither said by anyone nor a model's working, and so may hold
   * anything.
   */
  static boolean isStranger(Value item) {
    return speakerOf(item).isEmpty() && !isWorking(item);
  }

  /** The field of a message that stands by itself, as {@code choices.message} does. */
  static Field fieldOf(String label, Value message, boolean listed) {
    String key =
        message.children().stream()
            .map(Value::key)
            .filter(TEXT_KEYS::contains)
            .findFirst()
            .orElse("content");
    return new Field(
        label + "." + key,
        USERS.contains(speakerOf(message)) ? "prompt" : nameOfAnswer(label),
        textOf(message),
        listed);
  }

  /**
   * The puzzle is in the user's last message that has one, and the answer is the model's last after
   * it. With no user, each of the model's messages is an attempt.
   */
  void addFields(String prefix, Value chat, boolean listed, List<Field> fields) {
    Value question = null;
    List<Value> answers = new ArrayList<>(1);
    boolean hasPuzzle = false;
    for (Value message : chat.children()) {
      String speaker = speakerOf(message);
      Value text = textOf(message);
      if (USERS.contains(speaker) && reader.puzzleIn(text, () -> null).isUnfinished()) {
        // A later puzzle discards the answer so far, which was to a worked example.
        question = text;
        answers.clear();
        hasPuzzle = true;
      } else if (USERS.contains(speaker)) {
        question =
            hasPuzzle || (question != null && !reader.survey(text).hasBoard()) ? question : text;
      } else if (MODELS.contains(speaker)) {
        answers.add(text);
      } else if (!speaker.isEmpty()) {
        fields.add(
            new Field(
                prefix + speaker, speaker, Value.of(message.text().withText(speaker)), listed));
      }
    }
    if (question != null) {
      fields.add(new Field(prefix + "user", "prompt", question, listed));
    }
    for (Value answer :
        answers.subList(question == null ? 0 : Math.max(0, answers.size() - 1), answers.size())) {
      fields.add(new Field(prefix + "assistant", nameOfAnswer(prefix), answer, listed));
    }
  }

  /** What a model said is an attempt, unless it stands under a name such as {@code ideal}. */
  private static String nameOfAnswer(String path) {
    return Vocabulary.ofName(path) == Vocabulary.Meaning.KEY ? path : "response";
  }

  /** The text of a message: its content, or all its blocks of text joined. */
  private static Value textOf(Value message) {
    List<Value> texts = new ArrayList<>(1);
    addTexts(message, texts);
    if (texts.size() < 2) {
      return texts.isEmpty() ? Value.of(message.text()) : texts.get(0);
    }
    return Value.of(Span.joined(texts.stream().map(Value::text).toList()));
  }

  private static void addTexts(Value value, List<Value> texts) {
    for (Value part : value.children()) {
      boolean isText = value.type() == Value.Type.LIST || TEXT_KEYS.contains(part.key());
      if (isText && part.isScalar() && !part.isEmpty()) {
        texts.add(part);
      } else if (isText && !isWorking(part)) {
        addTexts(part, texts);
      }
    }
  }

  /** Such as {@code {"type": "thinking", ...}}, or Gemini's {@code {"thought": true, ...}}. */
  private static boolean isWorking(Value block) {
    for (Value part : block.children()) {
      String text = part.text().text();
      if (part.key().equals("type")
          ? isWorking(text)
          : text.equals("true") && isWorking(part.key())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isWorking(String name) {
    return !Collections.disjoint(Vocabulary.words(name), WORKING);
  }
}

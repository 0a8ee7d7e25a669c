package org.sudokuvalidator.input.trees;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.records.Field;
import org.sudokuvalidator.input.records.RecordReader;
import org.sudokuvalidator.input.words.Vocabulary;

/** What is known of one list or object, which may be walked in several parts. */
final class Scope {
  /** What titles its boards: its key, or that of a list of answers around it. */
  final String name;

  /** The rules that stand beside or above its boards. */
  final List<Field> rules;

  /** Whether it is a list or a map, whose items are all read alike. */
  boolean hasItems;

  /** Whether the keys of its items are their ids. */
  boolean isMap;

  long items;
  @Nullable RecordReader table;

  /** Whether its records only repeat the answers of an earlier list. */
  boolean isSummary;

  /** Whether most of its first items are boards, so that all must be. */
  boolean allBoards;

  /** Whether some part of it has been walked. */
  boolean begun;

  /** The lists in it that are walked in parts: in XML, each is the elements of one name. */
  final Map<String, Scope> lists = new HashMap<>();

  Scope(String name, List<Field> rules) {
    this.name = name;
    this.rules = new ArrayList<>(rules);
  }

  Scope inner(String key) {
    boolean keepsName =
        key.isEmpty()
            || (Vocabulary.ofName(name).isAnswer()
                && Vocabulary.ofName(key) == Vocabulary.Meaning.PUZZLE);
    return new Scope(keepsName ? name : key, rules);
  }
}

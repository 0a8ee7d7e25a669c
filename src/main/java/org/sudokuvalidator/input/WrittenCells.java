package org.sudokuvalidator.input;

import java.util.List;

/** The cells of one board as its file has them, by index in reading order. */
sealed interface WrittenCells {
  Place place(int index);

  String text(int index);

  /** The alphabet's code for each cell; 0 in a row that could not be split. */
  int[] codes(Alphabet alphabet);

  /** A whole board in one field, one character a cell. */
  record Packed(Line line, Field field) implements WrittenCells {
    @Override
    public Place place(int index) {
      return line.at(field.offset() + index);
    }

    @Override
    public String text(int index) {
      return Character.toString(field.text().codePointAt(index));
    }

    @Override
    public int[] codes(Alphabet alphabet) {
      String text = field.text();
      int[] codes = new int[text.length()];
      for (int index = 0; index < codes.length; index++) {
        codes[index] = alphabet.code(text.charAt(index));
      }
      return codes;
    }
  }

  /** For each row, its line and its cells; no cells if it could not be split. */
  record InRows(List<Line> lines, List<List<Field>> rows, int size) implements WrittenCells {
    @Override
    public Place place(int index) {
      return lines.get(index / size).at(field(index).offset());
    }

    @Override
    public String text(int index) {
      return field(index).text();
    }

    private Field field(int index) {
      return rows.get(index / size).get(index % size);
    }

    @Override
    public int[] codes(Alphabet alphabet) {
      int[] codes = new int[rows.size() * size];
      for (int row = 0; row < rows.size(); row++) {
        List<Field> cells = rows.get(row);
        for (int column = 0; column < cells.size(); column++) {
          codes[row * size + column] = alphabet.code(cells.get(column).text());
        }
      }
      return codes;
    }
  }
}

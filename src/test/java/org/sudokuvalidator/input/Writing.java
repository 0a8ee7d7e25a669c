package org.sudokuvalidator.input;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Every layout, as a way to write rows of cells; a blank is a dot. Rows may be ragged. */
public enum Writing {
  CSV(rows -> each(rows, ",", "", "%s")),
  CSV_SPACES(rows -> each(rows, ", ", " ", "%s")),
  SEMICOLONS(rows -> "sep=;\n" + each(rows, ";", "0", "%s")),
  TABS(rows -> each(rows, "\t", "", "%s")),
  QUOTED(rows -> each(rows, "\",\"", "", "\"%s\"")),
  BARS(rows -> each(rows, "|", "0", "%s")),
  SPACED(rows -> "9\n" + each(rows, " ", "0", "%s")),
  TAB_INDENTED(rows -> each(rows, " ", ".", "\t%s # a row")),
  PACKED(rows -> "Grid 01\n" + each(rows, "", ".", "%s")),
  UNDERSCORES(rows -> each(rows, "", "_", "%s").replaceAll("(\\S{3})", "$1 ")),
  RULED(
      rows ->
          each(rows, " ", ".", "%s")
              .replaceAll("(\\S \\S \\S) ", "$1 | ")
              .replaceAll("((.+\n){3})", "$1------+-------+------\n")),
  DRAWN(rows -> "┏━━━┓\n" + each(rows, "│", "0", "┃%s┃\n┠───┨")),
  MARKDOWN(
      rows -> "| ".repeat(9) + "|\n" + "|:-:".repeat(9) + "|\n" + each(rows, " | ", " ", "| %s |")),
  FENCED(rows -> "```csv\n" + each(rows, ",", "", "%s") + "```\n"),
  PYTHON(rows -> "board = [\n" + each(rows, ", ", "0", "  [%s],") + "]\n"),
  NUMPY(rows -> "array([" + each(rows, ". ", "0", "[%s.]").strip() + "], dtype=float32)"),
  C_ARRAY(rows -> "int grid[9][9] = {" + each(rows, ",", "0", "{%s},") + "};\n"),
  JAVA_CHARS(rows -> each(rows, "','", ".", "{'%s'},")),
  PANDAS(rows -> ",0,1,2,3,4,5,6,7,8\n" + labelled(each(rows, ",", "", "%s"), '0', ",")),
  LETTERED(rows -> "  A B C D E F G H I\n" + labelled(each(rows, " ", ".", "%s"), '1', " ")),
  NUMBERED(rows -> "  1 2 3 4 5 6 7 8 9\n" + labelled(each(rows, " ", ".", "%s"), 'a', " ")),
  SADMAN(
      rows ->
          "#A us\n[Puzzle]\n"
              + each(rows, "", ".", "%s")
              + "[Colours]\n"
              + "111111111\n".repeat(9)),
  ROW_LABELS(
      rows -> labelled(each(rows, " ", "0", "%s"), '1', ": ").replaceAll("(?m)^(?=.)", "Row ")),
  DOTTED_LABELS(rows -> labelled(each(rows, " ", ".", "%s"), '1', ". ")),
  R_FRAME(rows -> ",V1,V2,V3,V4,V5,V6,V7,V8,V9\n" + labelled(each(rows, ",", "", "%s"), '1', ",")),
  MATLAB(rows -> "A = [" + each(rows, " ", "0", "%s;").strip().replaceAll(";$", "];\n")),
  MATLAB_ON_ONE_LINE(rows -> "[" + each(rows, " ", "0", "%s").strip().replace("\n", "; ") + "]"),
  QUOTED_ROWS(rows -> each(rows, "", ".", "\"%s\",")),
  IN_COLUMN_A(rows -> each(rows, ",", "0", "\"%s\"")),
  UNDER_A_NAME(rows -> "数独\n2024-03-12\n" + each(rows, ",", "0", "%s")),
  SLASHES(rows -> "id,puzzle\n7," + each(rows, "", ".", "%s").strip().replace('\n', '/') + "\n"),
  FIELD_OF_LINES(rows -> "id,board\n7,\"" + each(rows, " ", "0", "%s").strip() + "\"\n"),
  PROSE(rows -> "id,board\n7,\"Here it is:\n" + each(rows, " ", "0", "%s") + "That is all.\"\n"),
  LINK(
      rows -> "https://example.org/?board=" + each(rows, "", "0", "%s").replace("\n", "") + "&a=b"),
  JSON_ROWS(
      rows ->
          "{\"board\": [\n"
              + each(rows, ", ", "null", "[%s],").replaceAll("([ \\[])([-xa])\\b", "$1\"$2\"")
              + "]}"),
  JSON_STRINGS(rows -> "{\"id\": 7, \"grid\": [" + each(rows, "", ".", "\"%s\",") + "]}"),
  XML_ROWS(
      rows -> "<sudoku><board>\n" + each(rows, "", ".", "<row>%s</row>") + "</board></sudoku>"),
  ONE_LINE(rows -> each(rows, "", ".", "%s").replace("\n", "")),
  WITH_FIELDS(
      rows -> "id,grid,rating\n7," + each(rows, "", "0", "%s").replace("\n", "") + ",2.5\n"),
  FLAT(rows -> each(rows, ",", "0", "%s").strip().replace('\n', ',')),
  FLAT_SPACED(rows -> each(rows, " ", "0", "%s").strip().replace('\n', ' ')),
  NESTED(rows -> "[" + each(rows, ", ", "0", "[%s]").strip().replace("\n", ", ") + "],");

  /** Writes rows of one character a cell. */
  @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
  public final Function<List<String>, String> writer;

  Writing(Function<List<String>, String> writer) {
    this.writer = writer;
  }

  private static String each(List<String> rows, String separator, String blank, String frame) {
    return rows.stream()
        .map(
            row ->
                row.chars()
                    .mapToObj(c -> c == '.' ? blank : Character.toString(c))
                    .collect(Collectors.joining(separator)))
        .map(row -> frame.replace("%s", row) + "\n")
        .collect(Collectors.joining());
  }

  private static String labelled(String lines, char first, String separator) {
    List<String> rows = lines.lines().toList();
    return IntStream.range(0, rows.size())
        .mapToObj(i -> (char) (first + i) + separator + rows.get(i) + "\n")
        .collect(Collectors.joining());
  }
}

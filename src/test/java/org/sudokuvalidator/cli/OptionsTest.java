package org.sudokuvalidator.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.cli.Run.validate;

import java.io.InputStream;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.sudokuvalidator.report.Format;

class OptionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      -q|name a file or a directory
      - -|only once
      -g - -|only once
      --nonsense a|Unknown option
      --mode full a|partial, complete
      -f yaml a|text, json, junit, github
      --color yes a|auto, always, never
      -g a -g b c|only once
      --strict -m partial -m complete a|only once
      -hard.csv|Unknown option
      --report json=- a|a format and a file
      --size 7 a|not a prime
      --size 3 a|from 4 to 25
      --size 26 a|from 4 to 25
      --size nine a|or auto; not 'nine'
      --range A1:H9 a|must be square
      --range A1:D4 a|has 4 rows, not 9
      --range B2 a|two corners
      --encoding klingon a|such as windows-1252
      --variant thermo a|diagonal, windoku, jigsaw
      --variant windoku --size 6 a|needs a 9x9
      --cages - -|only once
      --box 3 a|such as 2x3
      --box 1x9 a|at least 2x2
      --box 6x6 a|at most 25
      --box 2x3 --size 9 a|makes the size 6
      --symbols abc a|needs 9 characters
      --symbols abcdefghA a|twice
      --symbols abcdefgh, a|cannot use ','
      --symbols abcdefgh# a|cannot use '#'
      --blank 5.0 a|is a symbol
      --puzzle 0 a|number from 1
      --answer= a|needs a name
      --answer 99999999999 a|number from 1
      --skip-lines -1 a|from 0 up
      --max-problems -1 a|from 0 up
      -j 0 a|from 1 up
      --include [a a|not a glob
      --report json a|a format and a file
      --report json= a|FORMAT=FILE
      --report yaml=b a|text, json
      --report json=a ./a|would write over
      --report json=b -g b a|would write over
      --report json=b --report text=./b a|two outputs
      """)
  void wrongUsageIsExitTwoAndChecksNothing(String arguments, String message) {
    Run run = validate((Object[]) arguments.split(" ", -1));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(message, "--help");
  }

  @Test
  void noArgumentsIsWrongUsage() {
    assertThat(validate().exit()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"--help,Exit codes", "-h,Examples:", "-V,sudoku-validator ", "--completion,partial"})
  void optionsThatOnlyPrintInformationExitZero(String option, String text) {
    Run run = validate(option);
    assertThat(run.exit()).isZero();
    assertThat(run.out()).contains(text);
  }

  @Test
  void theHelpListsEachOptionOnceUnderItsHeading() {
    assertThat(validate("--help").out())
        .containsSubsequence(
            "What to check:", "--mode=", "How to read:", "--size=", "What to report:", "--help")
        .containsOnlyOnce("--mode=")
        .containsOnlyOnce("What to check:")
        .contains("Default: 100.")
        .doesNotContain("${");
  }

  @ParameterizedTest
  @EnumSource
  void everyFormatIsOffered(Format format) {
    String name = format.name().toLowerCase(Locale.ROOT);
    assertThat(validate("--help").out())
        .containsPattern("The report on standard output:[^.]* " + name + "[,.]");
    assertThat(validate("--completion").out())
        .containsPattern("--format\\) choices='[^']*\\b" + name + "\\b");
  }

  @Test
  void pathsAreTakenAsWritten() {
    assertThat(validate("--color", "never", "--", "@pom.xml", "-q", "${user.dir}").problems())
        .map(line -> line.substring(0, line.indexOf(':')))
        .containsExactly("@pom.xml", "-q", "${user.dir}");
  }

  @Test
  void quietPrintsNothing() {
    assertThat(validate("-q", "-f", "json", "samples/invalid.csv")).isEqualTo(new Run(1, "", ""));
  }

  @ParameterizedTest
  @CsvSource({"auto,'',false", "auto,1,true", "always,'',true", "never,012,false"})
  void colourNeedsATerminalUnlessForced(String when, String terminals, boolean coloured) {
    Run run =
        Run.of(
            ValidateCommand::new,
            InputStream.nullInputStream(),
            terminals,
            "--color",
            when,
            "samples/invalid.csv");
    assertThat(run.out().contains("\033[")).isEqualTo(coloured);
    assertThat(run.out().replaceAll("\033\\[[0-9;]*m", ""))
        .isEqualTo(validate("samples/invalid.csv").out());
  }

  @Test
  void theEnvironmentMayForbidColour() {
    assertThat(Terminal.allowsColor(Map.of("TERM", "xterm"))).isTrue();
    assertThat(Terminal.allowsColor(Map.of("WT_SESSION", "1", "NO_COLOR", ""))).isTrue();
    assertThat(Terminal.allowsColor(Map.of("TERM", "xterm", "NO_COLOR", "1"))).isFalse();
    assertThat(Terminal.allowsColor(Map.of("TERM", "dumb"))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "valid.csv,0",
    "solved.csv,0",
    "invalid.csv,1",
    "malformed.csv,3",
    "collection.txt,0",
    "table.csv,0"
  })
  void theSamplesAreWhatTheirNamesSay(String name, int exit) {
    assertThat(validate("samples/" + name).exit()).isEqualTo(exit);
  }
}

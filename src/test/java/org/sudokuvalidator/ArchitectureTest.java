package org.sudokuvalidator;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final String ROOT = "org.sudokuvalidator";
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(ROOT);

  @ParameterizedTest
  @CsvSource({
    ".core, ''",
    ".primes, ''",
    ".files, org.apache.commons..",
    ".input.words, ''",
    ".input.bytes, org.apache.commons..",
    ".input.places, .input.words",
    ".input.board, .core .input.words .input.places",
    ".input.lines, .input.words .input.bytes .input.board org.apache.commons.csv",
    ".input.lexer, .input.words .input.board .input.lines",
    ".input.grids, .core .input.words .input.board .input.lines .input.lexer",
    ".input.rules, .core .input.words .input.board com.fasterxml..",
    ".input.sequence, .core .input.words .input.board .input.grids",
    ".input.records, .core .input.words .input.board .input.grids .input.rules",
    ".input.text, .core .input.words .input.bytes .input.board .input.lines .input.grids .input.rules .input.sequence .input.records",
    ".input.trees, .core .input.words .input.bytes .input.board .input.lines .input.grids .input.sequence .input.records com.fasterxml.. javax.xml..",
    ".input.workbook, .core .input.words .input.bytes .input.board .input.lines .input.grids .input.sequence .input.records .input.text org.dhatim.. javax.xml.. org.apache.commons..",
    ".input, .core .input.. org.apache.commons.io..",
    "'', .core .input .input.board",
    ".result, .core .input.board",
    ".check.board, .core .files .input.. .result",
    ".check.join, .core .files .input.. .result .check.board",
    ".check.lane, .core .input.. .result .check.board .check.join",
    ".check, .core .files .input.. .result .check..",
    ".report, .core .result .input.board .input.words com.fasterxml.. javax.xml.. org.apache.commons.csv com.samskivert..",
    ".game, .core .files .input.board .result .check.board .report",
    ".cli, .core .files .input.. .result .check .check.board .report .game picocli"
  })
  void packagesDependOnEachOtherInOneDirection(String from, String mayUse) {
    String[] allowed =
        Stream.of(
                (ROOT
                        + from
                        + " java.. org.jspecify.. "
                        + mayUse
                            .replace(".input.board", ".input.board .input.places")
                            .replace(".input.grids", ".input.grids .input.lexer"))
                    .strip()
                    .split(" ", -1))
            .map(name -> name.startsWith(".") ? ROOT + name : name)
            .toArray(String[]::new);
    classes()
        .that()
        .resideInAPackage(ROOT + from)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(SOURCE);
  }

  @Test
  void theCoreDoesNoInputOrOutput() {
    noClasses()
        .that()
        .resideInAPackage("..core")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.io..", "java.nio..")
        .check(SOURCE);
  }

  @Test
  void onlyTheCommandsTouchTheProcess() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..cli")
        .should()
        .accessField(System.class, "in")
        .orShould()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(SOURCE);
  }

  @Test
  void theValidatorLoadsNothingOfTheGame() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..game")
        .and()
        .doNotHaveSimpleName("PlayCommand")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..game")
        .check(SOURCE);
  }

  @Test
  void exportsOnlyThePromisedTypes() {
    assertThat(
            SOURCE.stream()
                .filter(
                    type ->
                        type.getModifiers().contains(JavaModifier.PUBLIC)
                            && type.getPackageName().matches(ROOT + "(.core|.primes)?"))
                .map(JavaClass::getSimpleName))
        .containsExactlyInAnyOrder(
            "Sudoku",
            "BoardFormatException",
            "Grid",
            "Cell",
            "Mode",
            "Rule",
            "Violation",
            "RuleEngine",
            "Ruleset",
            "Unit",
            "Cage",
            "PrimeSieve");
  }
}

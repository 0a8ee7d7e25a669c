package org.sudokuvalidator;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class ArchitectureTest {
  private static final String ROOT = "org.sudokuvalidator";
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(ROOT);

  /** From the bottom up: each package, and the libraries that it may use. */
  private static final List<String> LAYERS =
      List.of(
          ".core",
          ".core.repeats",
          ".primes",
          ".files org.apache.commons..",
          ".input.words",
          ".input.bytes org.apache.commons..",
          ".input.places",
          ".input.board",
          ".input.lines org.apache.commons.csv",
          ".input.lexer",
          ".input.grids",
          ".input.rules com.fasterxml..",
          ".input.sequence",
          ".input.records",
          ".input.text",
          ".input.trees com.fasterxml.. javax.xml.. org.apache.commons.io..",
          ".input.workbook org.dhatim.. javax.xml.. org.apache.commons..",
          ".input",
          "",
          ".result",
          ".report.display",
          ".report com.fasterxml.. javax.xml.. org.apache.commons.csv com.samskivert..",
          ".check.board",
          ".check.join",
          ".check.lane",
          ".check",
          ".game",
          ".cli.options picocli",
          ".cli picocli");

  private static String packageOf(String layer) {
    return ROOT + layer.split(" ", -1)[0];
  }

  @Test
  void everyPackageHasItsLayer() {
    assertThat(SOURCE.stream().map(JavaClass::getPackageName))
        .isSubsetOf(LAYERS.stream().map(ArchitectureTest::packageOf).toList());
  }

  @ParameterizedTest
  @FieldSource("LAYERS")
  void noPackageUsesOneListedAfterIt(String layer) {
    String[] allowed =
        Stream.concat(
                LAYERS.stream().limit(LAYERS.indexOf(layer) + 1L).map(ArchitectureTest::packageOf),
                Stream.of((layer + " java.. org.jspecify..").split(" ", -1)).skip(1))
            .toArray(String[]::new);
    classes()
        .that()
        .resideInAPackage(packageOf(layer))
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(SOURCE);
  }

  @Test
  void theCoreDoesNoInputOrOutput() {
    noClasses()
        .that()
        .resideInAPackage("..core..")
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
        .haveSimpleNameNotStartingWith("Play")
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

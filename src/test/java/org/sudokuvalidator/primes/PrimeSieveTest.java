package org.sudokuvalidator.primes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrimeSieveTest {
  private static List<Integer> primes(int limit) {
    List<Integer> primes = new ArrayList<>();
    new PrimeSieve(limit).forEachRemaining(primes::add);
    return primes;
  }

  @ParameterizedTest
  @CsvSource({
    "-2147483648,0",
    "-1,0",
    "0,0",
    "1,0",
    "2,1",
    "3,2",
    "4,2",
    "100,25",
    "10000000,664579"
  })
  void findsTheKnownNumberOfPrimes(int limit, int count) {
    assertThat(primes(limit)).hasSize(count);
  }

  @Test
  void agreesWithTrialDivisionAtEveryLimit() {
    for (int limit = 0; limit <= 300; limit++) {
      assertThat(primes(limit))
          .isEqualTo(
              IntStream.rangeClosed(2, limit)
                  .filter(n -> IntStream.range(2, n).allMatch(d -> n % d != 0))
                  .boxed()
                  .toList());
    }
  }

  @Test
  void throwsPastTheEnd() {
    PrimeSieve sieve = new PrimeSieve(2);
    assertThat(sieve.next()).isEqualTo(2);
    assertThat(sieve.hasNext()).isFalse();
    assertThatThrownBy(sieve::next).isInstanceOf(NoSuchElementException.class);
  }

  @Test
  @Tag("slow")
  void marksUpToTheTopOfTheIntRangeWithoutOverflow() {
    PrimeSieve sieve = new PrimeSieve(Integer.MAX_VALUE);
    assertThat(List.of(sieve.next(), sieve.next())).containsExactly(2, 3);
  }

  @Test
  void neitherDividesNorMultiplies() throws Exception {
    ByteArrayOutputStream code = new ByteArrayOutputStream();
    String file = Path.of(PrimeSieve.class.getResource("PrimeSieve.class").toURI()).toString();
    java.util.spi.ToolProvider.findFirst("javap")
        .orElseThrow()
        .run(new PrintStream(code, true, UTF_8), System.err, "-c", "-p", file);
    assertThat(code.toString(UTF_8))
        .contains("ladd")
        .doesNotContainPattern(": [ilfd](mul|div|rem)");
  }
}

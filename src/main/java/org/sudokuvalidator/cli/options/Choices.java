package org.sudokuvalidator.cli.options;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Lists and reads the constants of an enum in lower case, where picocli would use capitals. */
abstract class Choices<E extends Enum<E>> implements Iterable<String>, ITypeConverter<E> {
  private final Map<String, E> byName = new LinkedHashMap<>();

  Choices(E[] constants) {
    for (E constant : constants) {
      byName.put(constant.name().toLowerCase(Locale.ROOT), constant);
    }
  }

  @Override
  public Iterator<String> iterator() {
    return byName.keySet().iterator();
  }

  @Override
  public E convert(String name) {
    E constant = byName.get(name.toLowerCase(Locale.ROOT));
    if (constant == null) {
      throw new TypeConversionException(
          "expected one of " + String.join(", ", this) + "; not '" + name + "'");
    }
    return constant;
  }
}

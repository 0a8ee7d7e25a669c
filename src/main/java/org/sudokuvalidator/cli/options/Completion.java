package org.sudokuvalidator.cli.options;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The completion script for bash and zsh. It offers options and their fixed values, and leaves file
 * names to the shell. Picocli's own script expands them, and so runs a file called $(command).
 */
final class Completion {
  private static final String SCRIPT =
      """
      # Completion for bash and zsh. Load it with: eval "$(%1$s --completion)"
      _complete_validateSudoku() {
        local word="${COMP_WORDS[COMP_CWORD]}" choices=
        case $word in -*) choices='%2$s' ;; esac
        case ${COMP_WORDS[COMP_CWORD-1]} in
      %3$s  esac
        COMPREPLY=()
        [ -z "$choices" ] || COMPREPLY=($(compgen -W "$choices" -- "$word"))
      }
      if [ -n "${ZSH_VERSION:-}" ]; then
        autoload -Uz compinit bashcompinit
        command -v compdef >/dev/null || compinit
        bashcompinit
      fi
      complete -o default -F _complete_validateSudoku %1$s
      """;

  private Completion() {}

  static String script(CommandSpec command) {
    List<String> names = new ArrayList<>();
    StringBuilder cases = new StringBuilder();
    for (OptionSpec option : command.options()) {
      names.addAll(List.of(option.names()));
      if (option.completionCandidates() != null) {
        String values = String.join(" ", option.completionCandidates());
        cases.append("    " + String.join("|", option.names()) + ") choices='" + values + "' ;;\n");
      }
    }
    return SCRIPT.formatted(command.name(), String.join(" ", names), cases);
  }
}

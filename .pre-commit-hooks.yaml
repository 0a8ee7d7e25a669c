- id: validate-sudoku
  name: validate Sudoku boards
  description: Checks the staged board files. Its first run builds the validator with Maven.
  language: script
  # It picks the board files itself, since a user's "files" or "exclude" would replace ours.
  entry: .config/pre-commit-hook.sh
  # So that no file name is taken for an option.
  args: [--]
  # Without this, pre-commit hides the notice of what a passing run has passed over.
  verbose: true
  # The validator uses all cores itself.
  require_serial: true

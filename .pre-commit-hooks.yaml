- id: validate-sudoku
  name: validate Sudoku boards
  description: Checks the staged board files. Its first run builds the validator with Maven.
  language: script
  entry: run/validateSudoku.sh
  # So that no file name is taken for an option.
  args: [--]
  # Not "files", which users replace to name their directory.
  exclude: '(?is)^(?!.*\.(csv|tsv|txt|sdk|sdm|ss|sudoku|json|jsonl|ndjson|opensudoku|xlsx|xlsm|ods)(\.gz)?$)'
  # The validator uses all cores itself.
  require_serial: true

#!/bin/sh
# The entry of the pre-commit hook. It leaves out the staged files that have no board's extension,
# so that a README never blocks a commit, and hands the rest to the validator with any options.
previous='' boards=0
for argument; do
  shift
  case $previous in
    -g | --givens | --key | --regions | --cages | --not-in) keep=true ;;
    *)
      if [ ! -f "$argument" ]; then
        keep=true
      elif printf '%s' "$argument" | grep -Eiq '\.(csv|tsv|txt|sdk|sdm|ss|sudoku|json|jsonl|ndjson|opensudoku|xlsx|xlsm|ods)(\.gz)?$'; then
        keep=true boards=1
      else
        keep=false
      fi
      ;;
  esac
  if $keep; then set -- "$@" "$argument"; fi
  previous=$argument
done
[ $boards = 0 ] || exec "$(dirname "$0")/../run/validateSudoku.sh" "$@"

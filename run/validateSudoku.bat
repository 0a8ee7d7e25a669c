@echo off
rem Checks Sudoku boards. Run it with --help for the options.
setlocal EnableExtensions DisableDelayedExpansion
set "SUDOKU_NAME=validateSudoku.bat"
set "SUDOKU_MAIN=ValidateCommand"
rem Without "call", which would expand percent signs and carets in the arguments again.
"%~dp0launch.bat" %*

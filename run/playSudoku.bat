@echo off
rem Plays a Sudoku. Run it with --help for the options.
setlocal EnableExtensions DisableDelayedExpansion
set "SUDOKU_NAME=playSudoku.bat"
set "SUDOKU_MAIN=PlayCommand"
rem Without "call", which would expand percent signs and carets in the arguments again.
"%~dp0launch.bat" %*

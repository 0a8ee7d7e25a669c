@echo off
rem Checks Sudoku boards. Run it with --help for the options.
rem No "call" here: it would expand percent signs and carets in the arguments a second time.
"%~dp0launch.bat" org.sudokuvalidator.cli.ValidateCommand %*

@echo off
rem Start-up code of validateSudoku.bat and playSudoku.bat, which put their main class first.
rem Paths may hold parentheses, so this file uses labels and no blocks.
setlocal EnableExtensions DisableDelayedExpansion
if "%~1"=="" goto direct
for %%D in ("%~dp0..") do set "SUDOKU_HOME=%%~fD"

if not defined JAVA_HOME goto javaOnPath
set "SUDOKU_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%SUDOKU_JAVA%" goto findJar
set "SUDOKU_FAULT=JAVA_HOME has no bin\java.exe; point it at Java 17 or newer, or unset it"
goto fail

:javaOnPath
set "SUDOKU_JAVA="
for %%J in (java.exe) do set "SUDOKU_JAVA=%%~$PATH:J"
if exist "%SUDOKU_JAVA%" goto findJar
set "SUDOKU_FAULT=Java was not found; install Java 17 or newer, and put it on the PATH or set JAVA_HOME"
goto fail

:findJar
set "SUDOKU_LIB=%SUDOKU_HOME%\lib"
if not exist "%SUDOKU_HOME%\pom.xml" goto pickJar
set "SUDOKU_LIB=%SUDOKU_HOME%\target"
rem A batch file can neither compare the ages of files nor hold a lock, so a Java source file does.
"%SUDOKU_JAVA%" -XX:TieredStopAtLevel=1 -XX:+DisplayVMOutputToStderr "%SUDOKU_HOME%\src\launcher\BuildIfStale.java" "%SUDOKU_HOME%" <nul 1>&2
if "%ERRORLEVEL%"=="0" goto pickJar
set "SUDOKU_FAULT=the build failed; it needs Maven 3.8 or newer on the PATH, and a JDK 17 or newer on the PATH or in JAVA_HOME"
goto fail

:pickJar
set "SUDOKU_JAR="
set "SUDOKU_FAULT=the jar is missing; unpack the whole archive again"
if not exist "%SUDOKU_LIB%" goto fail
pushd "%SUDOKU_LIB%"
for %%J in (sudoku-validator-*.jar) do call :considerJar "%%J"
popd
if not defined SUDOKU_JAR goto fail

rem Keeps memory flat, unless the user has options of their own, which might clash with it.
set "SUDOKU_HEAP=-XX:+UseSerialGC -Xmn16m"
for %%V in (JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS) do if defined %%V set "SUDOKU_HEAP="
rem Java exits 1 when it cannot start, which would read as "invalid", so the program adds 100.
"%SUDOKU_JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:+ErrorFileToStderr -XX:-UsePerfData %SUDOKU_HEAP% -Dsudoku.exitOffset=100 -cp "%SUDOKU_LIB%\%SUDOKU_JAR%" %*
set /a SUDOKU_STATUS=%ERRORLEVEL% - 100
set "SUDOKU_FAULT=Java stopped before the program finished; it must be Java 17 or newer, so check JAVA_HOME and JAVA_TOOL_OPTIONS"
if %SUDOKU_STATUS% LSS 0 goto fail
if %SUDOKU_STATUS% GTR 5 goto fail
exit /b %SUDOKU_STATUS%

:considerJar
set "SUDOKU_NAME=%~n1"
if not "%SUDOKU_NAME:~-8%"=="-sources" if not "%SUDOKU_NAME:~-8%"=="-javadoc" set "SUDOKU_JAR=%~1"
exit /b 0

:direct
echo Run validateSudoku.bat or playSudoku.bat instead. 1>&2
exit /b 2

:fail
echo sudoku-validator: %SUDOKU_FAULT% 1>&2
exit /b 5

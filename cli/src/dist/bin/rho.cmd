@echo off
rem Runs an installed rho. It needs a JDK, 17 or later. RHO_JAVA_OPTS adds options for Java, such as -Xmx8g.
setlocal
set "RHO_JAVA=java"
if defined JAVA_HOME set "RHO_JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME if exist "%RHO_JAVA%" goto steps
if not defined JAVA_HOME where /q java && goto steps
echo rho: Java was not found: install a JDK, 17 or later, or set JAVA_HOME 1>&2
exit /b 2

rem Before this script starts, cmd.exe has dropped every unquoted caret, so a power of ten looks like a small step.
:steps
if "%~1"=="" goto run
set "RHO_STEP=%~2 "
set "RHO_STEP=%RHO_STEP:~0,3%"
if "%~1"=="--steps" for %%d in (1 2 3 4 5 6 7 8 9) do if "%RHO_STEP%"=="10%%d" (
    echo rho: note: cmd.exe reads 10^^100 as 10100. If you meant a power of ten, write it as 1e100. 1>&2
)
shift /1
goto steps

:run
rem Java cannot tell whether standard input is a terminal, but timeout fails unless it is.
set "RHO_TERMINALS="
"%SystemRoot%\System32\timeout.exe" /t 0 >nul 2>&1 && set "RHO_TERMINALS=0"
"%RHO_JAVA%" "--add-opens=java.base/java.lang=ALL-UNNAMED" "-Drho.home=%~dp0.." "-Drho.terminals=%RHO_TERMINALS%" %RHO_JAVA_OPTS% -cp "%~dp0..\lib\*" rho.cli.Launch %*
exit /b %ERRORLEVEL%

@echo off
rem Runs an installed rho. It needs a JDK, 17 or later. RHO_JAVA_OPTS adds options for Java, such as -Xmx8g.
setlocal
set "RHO_JAVA=java"
if defined JAVA_HOME call :unquote
if defined JAVA_HOME set "RHO_JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME if exist "%RHO_JAVA%" goto run
if not defined JAVA_HOME where /q java && goto run
echo rho: Java was not found: install a JDK, 17 or later, or set JAVA_HOME 1>&2
exit /b 2

:unquote
set "JAVA_HOME=%JAVA_HOME:"=%"
exit /b

:run
rem Java cannot tell whether standard input is a terminal, but timeout fails unless it is.
set "RHO_TERMINALS="
"%SystemRoot%\System32\timeout.exe" /t 0 >nul 2>&1 && set "RHO_TERMINALS=0"

rem rho writes UTF-8, which is code page 65001. The console outlives this script, so it gets its own page back.
rem chcp reads from nul, so that it takes nothing of rho's input.
set "RHO_CHCP=%SystemRoot%\System32\chcp.com"
set "RHO_PAGE="
for /f "tokens=2 delims=:." %%p in ('%RHO_CHCP% ^<nul 2^>nul') do set "RHO_PAGE=%%p"
if defined RHO_PAGE "%RHO_CHCP%" 65001 <nul >nul 2>&1

"%RHO_JAVA%" "--add-opens=java.base/java.lang=ALL-UNNAMED" "-Drho.home=%~dp0.." "-Drho.terminals=%RHO_TERMINALS%" %RHO_JAVA_OPTS% -cp "%~dp0..\lib\*" rho.cli.Launch %*
set "RHO_STATUS=%ERRORLEVEL%"

if defined RHO_PAGE "%RHO_CHCP%" %RHO_PAGE% <nul >nul 2>&1
exit /b %RHO_STATUS%

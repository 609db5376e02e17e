@echo off
rem Runs an installed rho. It needs a JDK, 17 or later. RHO_JAVA_OPTS adds options for Java, such as -Xmx8g.
setlocal
set "RHO_JAVA=java"
if defined JAVA_HOME set "RHO_JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME if exist "%RHO_JAVA%" goto run
if not defined JAVA_HOME where /q java && goto run
echo rho: Java was not found: install a JDK, 17 or later, or set JAVA_HOME 1>&2
exit /b 2

:run
"%RHO_JAVA%" "-Drho.home=%~dp0.." %RHO_JAVA_OPTS% -cp "%~dp0..\lib\*" rho.cli.Main %*
exit /b %ERRORLEVEL%

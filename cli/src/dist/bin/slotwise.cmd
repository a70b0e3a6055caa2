@echo off
rem Runs Slotwise on Java 17 or later. JAVA_HOME picks the Java; JAVA_OPTS adds options, such as -Xmx8g.
setlocal
set "SLOTWISE_JAVA=java"
if defined JAVA_HOME set "SLOTWISE_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME (
  if not exist "%SLOTWISE_JAVA%" goto missing
) else (
  where /q java || goto missing
)
"%SLOTWISE_JAVA%" -XX:MaxRAMPercentage=60 -XX:NewRatio=31 -Xlog:gc+ergo=off -XX:-UsePerfData -Dfile.encoding=UTF-8 %JAVA_OPTS% -jar "%~dp0..\lib\slotwise-cli.jar" %*
exit /b %ERRORLEVEL%

:missing
echo slotwise: cannot find "%SLOTWISE_JAVA%"; install Java 17 or later, or set JAVA_HOME 1>&2
exit /b 2

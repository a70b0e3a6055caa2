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

rem Windows cannot delete a native library that is loaded, so Java would leave 70 MB behind whenever it used OR-Tools.
set SLOTWISE_TRIES=0
:folder
set /a SLOTWISE_TRIES+=1
if %SLOTWISE_TRIES% gtr 100 goto unwritable
set "SLOTWISE_TEMP=%TEMP%\slotwise-%RANDOM%-%SLOTWISE_TRIES%"
mkdir "%SLOTWISE_TEMP%" 2>nul
if errorlevel 1 goto folder

"%SLOTWISE_JAVA%" -XX:MaxRAMPercentage=60 -XX:NewRatio=31 -Xlog:gc+ergo=off -XX:-UsePerfData -Dfile.encoding=UTF-8 "-Djava.io.tmpdir=%SLOTWISE_TEMP%" %JAVA_OPTS% -jar "%~dp0..\lib\slotwise-cli.jar" %*
set SLOTWISE_STATUS=%ERRORLEVEL%
rmdir /s /q "%SLOTWISE_TEMP%" 2>nul
exit /b %SLOTWISE_STATUS%

:unwritable
echo slotwise: cannot make a folder in "%TEMP%"; set TEMP to one that you may write to 1>&2
exit /b 2

:missing
echo slotwise: cannot find "%SLOTWISE_JAVA%"; install Java 17 or later, or set JAVA_HOME 1>&2
exit /b 2

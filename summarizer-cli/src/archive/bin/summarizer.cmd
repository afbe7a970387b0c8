@echo off
rem Starts the command. It needs Java 17 or later, in JAVA_HOME or on the PATH.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
rem Otherwise DJL calls a cloud metadata address.
set "OPT_OUT_TRACKING=true"
"%JAVA%" -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED %JAVA_OPTS% -cp "%~dp0..\lib\*" io.github.summarizer4j.cli.Main %*
exit /b %ERRORLEVEL%

@echo off
rem With arguments, the command line, on the Node inside the app. With none, the window.
setlocal
set "GUESSWORK_ELECTRON=%~dp0..\Guesswork.exe"
set "ELECTRON_RUN_AS_NODE="
if "%~1"=="" start "" "%GUESSWORK_ELECTRON%" & exit /b
set "ELECTRON_RUN_AS_NODE=1"
"%GUESSWORK_ELECTRON%" "%~dp0..\resources\app\bin\guesswork.js" %*

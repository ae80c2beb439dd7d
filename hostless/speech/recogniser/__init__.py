"""The files of the recogniser that runs in players' pages. The server only passes them on."""

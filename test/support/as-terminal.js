// Preloaded into the command, so that a pipe passes for a person at a terminal.
process.stdin.isTTY = true;

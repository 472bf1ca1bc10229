"""One module a command. Each has a `command` function, and is imported only when called."""

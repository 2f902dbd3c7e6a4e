"""One module a format, each imported only when it is needed."""

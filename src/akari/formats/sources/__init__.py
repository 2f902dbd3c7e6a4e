"""From a file, a pipe or an upload to what it holds: text, or a picture."""

"""The finders, and the ladder that puts them in order."""

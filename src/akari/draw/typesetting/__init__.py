"""Books: their pages, what goes on them, a printer's demands, and the cover."""

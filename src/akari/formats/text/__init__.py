"""Rows as people type them, and the words around them."""

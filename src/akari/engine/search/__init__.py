"""Exact search, and counting solutions."""

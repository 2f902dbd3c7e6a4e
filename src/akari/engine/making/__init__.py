"""The stages of generating."""

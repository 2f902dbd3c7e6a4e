"""Draws boards in invented styles, and trains on them the two networks that read pictures."""

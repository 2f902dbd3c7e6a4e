"""Tells a step as a short run of frames, from the step and its position alone."""

from akari.model.framing.runs import frames_of, summary_of

__all__ = ["frames_of", "summary_of"]

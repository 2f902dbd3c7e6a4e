"""Tells a step as a short run of frames, from the step and its position alone."""

from akari.model.framing.runs import framed, frames_of, run_of, summary_of

__all__ = ["framed", "frames_of", "run_of", "summary_of"]

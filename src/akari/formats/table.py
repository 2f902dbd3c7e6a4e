"""The old name of `registry`."""

from akari.formats.registry import FORMATS, for_extension, named

__all__ = ["FORMATS", "for_extension", "named"]

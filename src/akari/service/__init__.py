"""A request in, an answer out, with no transport: a server or a Web Worker calls `respond`."""

from akari.service.responding import respond

__all__ = ["respond"]

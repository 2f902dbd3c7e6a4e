"""A request in, an answer out, with no transport: a server or a Web Worker calls `respond`."""

from akari.service.responding import respond, warm_up

__all__ = ["respond", "warm_up"]

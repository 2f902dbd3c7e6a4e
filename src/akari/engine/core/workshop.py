"""The old name of the pool."""

from akari.engine.core.pool import Pool

Workshop = Pool

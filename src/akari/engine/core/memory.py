"""Arrays of integers. Compiled, they are bare C arrays: see memory.pxd."""

from array import array


def zeros(blocks: list[bytes], count: int) -> "array[int]":
    """`blocks` is what keeps a C array alive. A Python array needs no such help."""
    return array("i", [0]) * count

"""Random numbers that are the same on every platform, compiled or not."""


class Rng:
    """Marsaglia's xorshift128. Every value is masked to 32 bits, as C would have it."""

    def __init__(self) -> None:
        self.x = self.y = self.z = self.w = 1

    def seed(self, digest: bytes) -> None:
        """Start from 16 well-mixed bytes."""
        self.x = int.from_bytes(digest[0:4], "big")
        self.y = int.from_bytes(digest[4:8], "big")
        self.z = int.from_bytes(digest[8:12], "big")
        self.w = int.from_bytes(digest[12:16], "big") | 1

    def below(self, bound: int) -> int:
        mixed = self.x ^ ((self.x & 0x1FFFFF) << 11)
        self.x, self.y, self.z = self.y, self.z, self.w
        self.w ^= (self.w >> 19) ^ mixed ^ (mixed >> 8)
        return (self.w * bound) >> 32

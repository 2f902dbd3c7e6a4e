"""Random numbers that are the same on every platform, compiled or not."""


class Rng:
    """Marsaglia's xorshift128. Every value is masked to 32 bits, as C would have it."""

    def __init__(self) -> None:
        self.x = self.y = self.z = self.w = 1

    def seed(self, digest: bytes) -> None:
        """Start from 16 well-mixed bytes."""
        self.x, self.y = self.word(digest, 0), self.word(digest, 4)
        self.z, self.w = self.word(digest, 8), self.word(digest, 12) | 1

    def word(self, digest: bytes, start: int) -> int:
        word = 0
        for index in range(start, start + 4):
            byte = digest[index]
            word = word << 8 | byte
        return word

    def below(self, bound: int) -> int:
        mixed = self.x ^ ((self.x & 0x1FFFFF) << 11)
        self.x, self.y, self.z = self.y, self.z, self.w
        self.w ^= (self.w >> 19) ^ mixed ^ (mixed >> 8)
        return (self.w * bound) >> 32

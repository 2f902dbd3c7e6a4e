"""The position, its trail, and the list in which finders leave their deductions."""

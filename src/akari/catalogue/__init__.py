"""One row a technique. Data only."""

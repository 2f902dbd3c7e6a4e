"""Making puzzles, and diagnosing drafts."""

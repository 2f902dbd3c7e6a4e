"""Steps, the table of techniques, hints, their wording, and the verifier."""

"""What any program needs: errors, the clock, whole files and batches. Nothing about Akari."""

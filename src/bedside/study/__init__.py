"""Plans and runs evaluations, and reads their results: the public API."""

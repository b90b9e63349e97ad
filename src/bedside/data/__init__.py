"""Pinned downloads, and the files that users bring."""

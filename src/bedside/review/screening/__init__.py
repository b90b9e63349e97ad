"""Builds a subset of a corpus as HealthBench-Psych did: screen, review, recover, freeze."""

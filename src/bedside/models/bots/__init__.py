"""The user's own bots: a Python function, or any HTTP API."""

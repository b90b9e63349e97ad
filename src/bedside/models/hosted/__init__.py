"""Models behind a provider's API."""

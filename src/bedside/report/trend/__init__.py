"""A trend, for the terminal and as a page."""

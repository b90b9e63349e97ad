"""What Bedside refuses to read. Each is well above real use; docs/files.md lists them."""

LONGEST_TEXT = 10**6  # characters of one reply, or of one cell

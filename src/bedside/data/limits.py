"""What Bedside refuses to read. Each is well above real use; docs/files.md lists them."""

LARGEST_FILE = 10**9  # bytes, also once unpacked, and of the files in a folder together
LARGEST_DOWNLOAD = 5 * 10**8  # HealthBench's largest file has 136 MB
LARGEST_WORKBOOK = 5 * 10**8  # once unpacked
LARGEST_YAML = 2 * 10**7  # also in characters, once its aliases are written out
LARGEST_SMALL_FILE = 2 * 10**6  # bedside.toml, and upstream's source code and lists of ids

LONGEST_TEXT = 10**6  # characters of one reply, or of one cell
LONGEST_LINE = 2 * 10**7  # characters, in CSV and JSON Lines

# A small value costs far more memory than its bytes, so these are counted too.
MOST_ROWS = 2 * 10**6  # empty ones too
MOST_COLUMNS = 16_384  # as in Excel
MOST_CELLS = 10**7  # of a workbook, with the empty ones to the left of a used one
MOST_JSON_VALUES = 10**7  # in one document, going by its commas and brackets
MOST_YAML_VALUES = 10**6  # once its aliases are written out
MOST_OBJECTS = 200  # different JSON objects in one answer of a judge

DEEPEST = 100  # levels of YAML, or parts of a TOML key; JSON stops at Python's own limit
LARGEST_BOT_ANSWER = 10**7  # bytes of one HTTP response
LARGEST_BUNDLE = 10**10  # bytes, unpacked

"""Limits on pictures and sounds. Each has its row in docs/reference/limits.md."""

# For a picture as it is sent, which may be a player's photo.
LONGEST_SIDE = 20_000
MOST_PIXELS = 210_000_000  # A "200-megapixel" camera makes a few more than that.
MOST_DECODED = 17_000_000  # Only a JPEG can be decoded at less than its full size.
MOST_SAMPLES = 100_000_000  # 64 megapixels, with colour at half the size as cameras have it.

# For a clue's picture or sound.
MAX_MEGABYTES = 40
KEPT_SIDE = 1600
KEPT_PICTURE_BYTES = 250_000
LONGEST_SECONDS = 60
MOST_CHANNELS = 8
SAMPLE_RATES = range(4000, 192_001)

# For a zip or a workbook.
MOST_ZIPPED_FILES = 20_000
MAX_UNPACKED_MEGABYTES = 1000

# For the data folder.
DRAFT_DAYS = 30
GRACE_DAYS = 7
GUEST_MEGABYTES_A_DAY = 200
FULL_FOR_GUESTS_MEGABYTES = 2000

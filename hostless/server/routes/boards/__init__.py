"""A host's own board, as the preview edits it: opening, checking, bringing and saving."""

"""Reading each kind of file: CSV, JSON and .xlsx into rows, and packs into categories."""

"""The TOML pack format: reading, editing and exporting packs."""

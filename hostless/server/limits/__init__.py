"""What keeps a server on a public address standing; see "Limits" in docs/hosting.md."""

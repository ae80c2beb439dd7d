"""All that crosses the wire, as typed structs."""

"""Ports, addresses, certificates and proxies: how browsers reach this server."""

"""The pages' types and the protocol's reference, made from the structs in hostless/protocol."""

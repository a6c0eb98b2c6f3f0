"""Training labels, read off dependency trees or off finished facts. Needs no PyTorch."""

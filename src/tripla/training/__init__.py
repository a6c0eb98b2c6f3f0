"""Everything that makes models. Only this package imports PyTorch."""

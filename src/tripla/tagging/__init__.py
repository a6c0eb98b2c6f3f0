"""Runs a model folder: words in, tags out."""

import os

# Otherwise ONNX Runtime stores a device identifier and reports to Microsoft, from its import on.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

"""Builds the static site, and the Python that it runs in WebAssembly."""

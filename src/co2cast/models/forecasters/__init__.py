"""Forecasters that a grid can name, one module each. See docs/extending.md."""

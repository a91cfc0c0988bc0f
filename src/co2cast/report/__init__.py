"""Draws and formats finished tables."""

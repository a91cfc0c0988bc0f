"""The published protocols, reproduced and tested fairly."""

"""Table schemas, and reading and writing them."""

"""Rolling origins, selection, combination, intervals and scores."""

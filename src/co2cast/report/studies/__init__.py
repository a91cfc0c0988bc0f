"""One page per study. Each protocol's module has `contents`, and a template of its name."""

"""Renders docs/results.toml: the page of figures, its chart, and the README's headline."""

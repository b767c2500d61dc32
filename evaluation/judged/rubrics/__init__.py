"""Rubric suites: a judge passes or fails free-text answers, and is itself tested as a classifier."""

"""Statistics of the judged tracks, as plain functions."""

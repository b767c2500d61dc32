"""Tracks that grade free text. They share the trope track's calls and workers, and never its score."""

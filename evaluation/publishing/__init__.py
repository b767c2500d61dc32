"""The public bundle: a folder for a repository and for static hosting."""

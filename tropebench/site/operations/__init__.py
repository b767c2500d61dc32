"""Keeping an install: backups, upgrades, and saying what is wrong."""

"""Replacing passages that models may have met, and carrying models over to the next release."""

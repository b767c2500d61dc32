"""Reading replies and scoring them, in plain code that needs no model and no database."""

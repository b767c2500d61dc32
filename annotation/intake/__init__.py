"""Other people's formats, turned into the rows that our own imports take. No Django here."""

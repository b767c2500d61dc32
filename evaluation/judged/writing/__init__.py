"""The writing track: can a model write like the owner?"""

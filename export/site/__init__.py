"""Turns docs-en/, docs-fr/ and the front end into the site, through MkDocs."""

"""Hitman on a screen: what to draw, what can be touched, what to say."""

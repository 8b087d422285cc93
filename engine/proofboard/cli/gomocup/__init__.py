"""`pbrain-proofboard`: the default player behind the Gomocup protocol."""

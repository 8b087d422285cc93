"""`pbrain-proofboard`: the `classic` player behind the Gomocup protocol."""

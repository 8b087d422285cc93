"""What the games share. Nothing here knows the rules of any of them."""

"""Further keys of a `board` block: the module KEY.py here has `apply(embed, value)`."""

"""One module for each first word of an operation's name; `dispatch` finds them."""

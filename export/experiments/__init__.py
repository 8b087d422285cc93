"""One module for each experiment; `export.experiment` finds them."""

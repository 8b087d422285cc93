"""Each module adds its commands to the apps of `cli.apps`; `cli.main` imports them all."""

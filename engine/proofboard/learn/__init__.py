"""Training with PyTorch. It needs the `learn` extra, so nothing else imports it at load time."""

"""What the database keeps as JSON, and how each version of it is read."""

"""What play earns, and what it counts toward."""

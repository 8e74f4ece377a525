"""The export and the deletion of a user's data."""

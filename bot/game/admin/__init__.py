"""What admins and server managers do. Callers check who is asking."""

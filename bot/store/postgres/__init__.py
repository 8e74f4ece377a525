"""PostgreSQL, which several processes can share. It needs the `postgres` extra."""

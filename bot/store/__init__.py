"""SQLite: migrations, transactions and every line of SQL. Records pass through as JSON text."""

"""Any activity from its lobby to its recap."""

"""Lines that several rooms of the interface share."""

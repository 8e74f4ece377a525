"""What every activity has, whatever its mode: storage, seats, a clock, and the banking of rewards."""

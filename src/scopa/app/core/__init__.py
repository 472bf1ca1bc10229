"""What every feature stands on: operations, stored kinds, and what a host supplies."""

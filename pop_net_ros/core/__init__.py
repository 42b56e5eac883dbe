"""Plain data that every layer shares: the skeleton, people, modes and errors."""

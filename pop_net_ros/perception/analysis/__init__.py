"""What is said about a track beyond its joints."""

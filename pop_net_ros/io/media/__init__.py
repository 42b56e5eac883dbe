"""Pictures, videos, and the Azure Kinect's own recordings."""

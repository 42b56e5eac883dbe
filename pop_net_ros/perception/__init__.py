"""The pipeline from images to tracked people, and its stages."""

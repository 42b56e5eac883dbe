"""The torch layers that several families share."""

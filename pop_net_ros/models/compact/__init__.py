"""The shipped depth network: the heads of PoP-Net and the pose-maps of ORPM on a small trunk."""

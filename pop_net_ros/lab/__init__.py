"""Synthesis, training, evaluation and benchmarks. A robot never loads these."""

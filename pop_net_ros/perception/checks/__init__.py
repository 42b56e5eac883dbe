"""Stages that keep a wrong input from giving a wrong answer in silence.

docs/architecture.md, under "A check", has the four ways in which one says what it has found.
"""

"""Stages that keep a wrong input from giving a wrong answer in silence.

A check that finds something has four ways to say so:

| it does | when | the node | `detect` | `estimate`, `process` |
|---|---|---|---|---|
| `state.shortfalls.append(cause)` | the people still hold | WARN, people | warning | people |
| `state.drop_depth(cause)`, `drop_color` | the other image will do | WARN, people | warning | people |
| `state.doubts.append(cause)` | the people may be wrong | ERROR | `fault`, people | raises |
| `raise SensorError(cause)` | the frame cannot be used | ERROR | `fault` | raises |
"""

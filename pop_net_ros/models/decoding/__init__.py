"""The steps from a network's maps to 3D poses that several families share.

Unless it says otherwise, a position is in metres in the canonical view's optical frame, a pixel is one of that view,
and `depth` is that view's image, (rows, columns) uint16 millimetres with 0 for no reading.

The compiled kernels work on single numbers where NumPy would take a slice, because numba allocates for every array
that an expression makes.
"""

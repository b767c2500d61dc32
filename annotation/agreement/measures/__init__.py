"""Agreement measures, one a file, as plain functions over arrays.

Each takes any number of leading axes, so that thousands of draws cost one call. NaN marks an
undefined value inside an array; `estimate.Estimate` turns it into None with a reason.
"""

"""Benchmarks, each a module named in `__main__.BENCHMARKS`.

A benchmark has a docstring for --help, `add_arguments(parser)`, and `measure(arguments)`, which
returns its figures. It prints nothing on standard output, and raises UserError for bad input.
"""

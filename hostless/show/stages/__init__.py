"""A module for each stage: its `begin`, and a `Handler` for its messages, deadline and resume.

A stage imports no other stage, and not the flow. It returns what should happen next. What a stage
stores is in `state/stages.py`, because the show, which every stage reads, is made of it.
"""

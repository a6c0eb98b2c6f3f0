"""The names stage: the ten entity labels for every sentence that the student will see."""

"""What fits morphind into other programs: data frames, worker processes, spaCy and Jupyter."""

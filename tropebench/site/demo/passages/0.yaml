# Model-written passages.
- id: fisherman
  title: The Tides
  split: demo
  text: >-
    The old fisherman teaches the girl to read the tides. On the night of the storm he does not come
    back from the water, and in the morning she takes his boat out alone.

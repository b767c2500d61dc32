# The calls in this folder were really made. docs/demo.md says how to make them again.
provenance: >-
  Recorded for the demo through the local provider: greedy decoding in bfloat16, with transformers 5.27.1,
  torch 2.13.0 and llguidance 1.9.1. Times are for eight calls at once, on one or two shared processor cores.
params: {dtype: bfloat16, attention: eager}
context: 8192
models:
  SmolLM2-135M: local/HuggingFaceTB/SmolLM2-135M-Instruct
  SmolLM2-360M: local/HuggingFaceTB/SmolLM2-360M-Instruct
  SmolLM2-1.7B: local/HuggingFaceTB/SmolLM2-1.7B-Instruct

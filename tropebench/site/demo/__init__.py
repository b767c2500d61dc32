"""The demo benchmark. Models wrote and labelled all of it; docs/demo.md says how."""

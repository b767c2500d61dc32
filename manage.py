#!/usr/bin/env python
from tropebench.site.cli import main

if __name__ == "__main__":
    main()

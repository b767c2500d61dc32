from tropebench.site.cli import main

main()

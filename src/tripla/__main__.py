import sys

from tripla.cli.main import main

if __name__ == "__main__":
    sys.exit(main())

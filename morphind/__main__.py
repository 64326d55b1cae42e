import sys

from morphind.cli import main

sys.exit(main())

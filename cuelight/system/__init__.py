"""What differs between Linux and macOS, one module for each topic.

macOS's side follows the source of XNU and psutil. It is tested with macOS's behaviour simulated
(`tests/rig/macos`), and has never run on a Mac.
"""

import sys

IS_MACOS = sys.platform == "darwin"

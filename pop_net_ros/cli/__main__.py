"""`python -m pop_net_ros.cli`."""

from pop_net_ros.cli.main import main

main()

"""Words for people, made from state. The command line, the page and notices share them."""

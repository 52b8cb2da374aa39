from scribeindex.cli import main

main()

from proofboard.cli.main import main

main()

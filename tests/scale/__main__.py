from tests.scale.measuring import main

main()

from tools.scale.measuring import main

main()

"""Each module here has `fill(world)`, which adds an app's rows and gives {page's name: URL}."""

name: Finnish

name: Vietnamese

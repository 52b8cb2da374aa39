name: Portuguese

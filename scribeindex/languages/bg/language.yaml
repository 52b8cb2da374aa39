name: Bulgarian

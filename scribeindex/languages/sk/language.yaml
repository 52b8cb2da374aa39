name: Slovak

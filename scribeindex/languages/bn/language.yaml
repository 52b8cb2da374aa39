name: Bengali

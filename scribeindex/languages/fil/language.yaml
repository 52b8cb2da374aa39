name: Filipino

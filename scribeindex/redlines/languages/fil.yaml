# Model-written. The keys are explained in en.yaml.
name: Filipino
like: tl

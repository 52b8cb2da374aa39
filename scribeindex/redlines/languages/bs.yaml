# Model-written. The keys are explained in en.yaml.
name: Bosnian
like: hr

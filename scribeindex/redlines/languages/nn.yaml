# Model-written. The keys are explained in en.yaml.
name: Norwegian Nynorsk
like: "no"

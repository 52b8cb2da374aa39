# Model-written.
like: "no"

# Model-written.
like: hr

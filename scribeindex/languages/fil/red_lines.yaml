# Model-written.
like: tl

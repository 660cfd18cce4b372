# Your own model_fn or ToolCallAdapter: set model.target=package.module:name.
kind: python

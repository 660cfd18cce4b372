"""Each benchmark's metrics. A sweep reads these lists too, so nothing here may import pandas."""
